import networkx as nx
import numpy as np
import pytest

import communitylab as cl
from communitylab import engine
from communitylab.kernels import forces


def cloud(n, seed=0):
    rng = np.random.default_rng(seed)
    return *rng.uniform(0, n**0.5, (2, n)), rng.uniform(0.5, 1.5, n)


@pytest.mark.parametrize(("n", "most_error"), [(100, 1e-12), (200, 0.02), (2000, 0.02)])
def test_repulsion_is_close_to_the_exact_sum(n, most_error):
    x, y, masses = cloud(n)
    apart = (x + 1j * y)[:, None] - (x + 1j * y)
    softened = np.abs(apart) ** 2 + 0.02 * (masses[:, None] + masses)
    exact = (apart * masses / softened).sum(axis=1) / np.pi
    fx, fy = np.empty((2, n))
    engine.run(forces.repel, x, y, masses, fx, fy)
    assert np.abs(fx + 1j * fy - exact).mean() < most_error * np.abs(exact).mean()


def test_the_compiled_kernels_move_bodies_as_the_interpreted_ones_do():
    x, y, masses = cloud(140)
    groups, tails = np.arange(280, dtype=np.int32) % 3, np.arange(20, dtype=np.int32)
    for kernel, *rest in [
        (forces.settle, masses, groups, 0.4, tails, tails + 1, masses[:20], np.array([1, 0.5])),
        (forces.separate, masses / 3, 2),
    ]:
        compiled, interpreted = np.array([x, y]), np.array([x, y])
        engine.run(kernel, *compiled, *rest)
        kernel(*interpreted, *rest)
        assert compiled == pytest.approx(interpreted, abs=1e-12)
        assert not np.allclose(compiled, [x, y])


def star_with_stray_edges():
    G = nx.star_graph(3000)
    G.add_edges_from(np.random.default_rng(0).integers(3001, size=(300, 2)).tolist())
    return G


@pytest.mark.parametrize("lone", [False, True], ids=["one community", "lone nodes"])
@pytest.mark.parametrize(
    "make",
    [
        star_with_stray_edges,
        lambda: nx.complete_bipartite_graph(3, 2000),
        lambda: nx.empty_graph(2000),
        lambda: nx.path_graph(2000),
        lambda: nx.Graph((i, i + 1) for i in range(0, 2000, 2)),
    ],
    ids=["star", "three hubs", "no edges", "path", "pairs"],
)
def test_any_shape_is_spread_out_and_not_heaped_up(make, lone):
    G = make()
    points = np.array(list(cl.layout(G, [{v} for v in G] if lone else [G]).values()))
    assert np.unique(points // 1, axis=0, return_counts=True)[1].max() <= 9
    assert np.ptp(points, axis=0).prod() < 12 * len(G)


@pytest.mark.parametrize("factor", [1e-300, 1e300])
def test_the_unit_of_the_weights_does_not_matter(factor):
    G = nx.complete_graph(12)
    nx.set_edge_attributes(G, {(u, v): factor * (u + v) for u, v in G.edges}, "weight")
    points = np.array(list(cl.layout(G, [range(6), range(6, 12)]).values()))
    assert (np.ptp(points, axis=0) > 1).all() and (np.ptp(points, axis=0) < 12).all()
