import io
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from matplotlib.collections import LineCollection
from matplotlib.colors import to_hex
from matplotlib.transforms import Bbox

import communitylab as cl
from communitylab.core.annotation import Annotated
from communitylab.core.network import Network
from communitylab.drawing import style
from communitylab.drawing.geometry.edges import strongest_edges
from communitylab.drawing.scene import UNASSIGNED_COLOR

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def planted(sizes, *, name="gene{}".format):
    """Scale-free communities, with one edge between them for every three nodes."""
    parts = [nx.barabasi_albert_graph(size, 2, seed=size) for size in sizes]
    G = nx.disjoint_union_all(parts)
    G.add_edges_from(np.random.default_rng(0).integers(len(G), size=(len(G) // 3, 2)).tolist())
    groups = np.split(np.arange(len(G)), np.cumsum(sizes)[:-1])
    return nx.relabel_nodes(G, name), [set(map(name, group.tolist())) for group in groups]


def nodes_of(figure):
    return next(drawn for drawn in figure.axes[0].collections if drawn.zorder == 3)


def edges_of(figure):
    """The lines between communities, and those inside them."""
    return [c for c in figure.axes[0].collections if isinstance(c, LineCollection)][:2]


def index_at(figure, point):
    return np.linalg.norm(nodes_of(figure).get_offsets() - point, axis=1).argmin()


def texts_of(figure):
    return [label.get_text() for label in figure.axes[0].texts]


def key_of(figure):
    legend = figure.axes[0].get_legend()
    return "\n".join(label.get_text() for label in [legend.get_title(), *legend.get_texts()])


def pixels(figure):
    figure.canvas.draw()
    return np.array(figure.canvas.buffer_rgba())


def assert_names_are_apart_and_in_view(figure):
    figure.draw_without_rendering()
    boxes = [label.get_window_extent().padded(-0.5) for label in figure.axes[0].texts]
    named = combinations(zip(texts_of(figure), boxes, strict=True), 2)
    assert not [(one, other) for (one, a), (other, b) in named if a.overlaps(b)]
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_karate_has_names_sizes_colours_and_a_marked_cut():
    G = cl.datasets.karate()
    sides = cl.kernighan_lin(G).communities
    figure, pos = cl.draw(G, sides), cl.layout(G, sides)
    assert sorted(map(int, texts_of(figure))) == sorted(G)
    nodes = nodes_of(figure)
    for side, color in zip(sides, style.PALETTE, strict=False):
        assert {to_hex(nodes.get_facecolor()[index_at(figure, pos[v])]) for v in side} == {color}
    sizes = [nodes.get_sizes()[index_at(figure, pos[v])] for v in sorted(G, key=G.degree)]
    assert sizes == sorted(sizes) and sizes[-1] > 3 * sizes[0]
    between, inside = edges_of(figure)
    assert {frozenset(map(tuple, ends)) for ends in between.get_segments()} == {
        frozenset([pos[u], pos[v]]) for u, v in nx.edge_boundary(G, *sides)
    }
    assert len(inside.get_segments()) == 68
    assert between.get_linestyle() != inside.get_linestyle()


def test_the_same_seed_gives_the_same_picture_however_the_graph_was_built():
    G, communities = planted([300, 100, 50])
    picture = pixels(cl.draw(G, communities, seed=3))
    backwards = nx.Graph(reversed(list(G.edges)))
    assert np.array_equal(picture, pixels(cl.draw(backwards, communities, seed=3)))
    assert cl.layout(G, communities, seed=3) != cl.layout(G, communities, seed=4)


@pytest.mark.parametrize("sizes", [[30, 20, 10], [100, 80, 60, 20], [1500, 700, 400, 300, 60, 40]])
def test_communities_lie_together_and_nodes_do_not_hide_each_other(sizes):
    G, communities = planted(sizes)
    pos = cl.layout(G, communities)
    points = np.array([complex(*pos[node]) for node in G])
    labels = cl.to_labels(list(G), communities)
    distances = np.abs(points[:, None] - points) + np.diag(np.full(len(G), np.inf))
    assert np.mean(labels[distances.argmin(axis=1)] == labels) > 0.97
    assert distances.min() > 0.3


def test_a_mesh_is_untangled():
    G = nx.grid_2d_graph(30, 30)
    pos = cl.layout(G, [set(G)])
    lengths = [abs(complex(*pos[u]) - complex(*pos[v])) for u, v in G.edges]
    assert np.quantile(lengths, 0.99) < 2 * np.median(lengths)


def test_small_components_lie_apart_below_the_rest():
    G, communities = planted([200, 100])
    pieces = [{f"piece{i}.{j}" for j in range(1 + i % 6)} for i in range(40)]
    for piece in pieces:
        nx.add_path(G, sorted(piece))
    pos = cl.layout(G, communities + pieces)
    boxes = [Bbox.union([Bbox([pos[node]] * 2) for node in piece]) for piece in pieces]
    assert max(box.y1 for box in boxes) < min(pos[v][1] for c in communities for v in c)
    assert not any(a.padded(0.3).overlaps(b.padded(0.3)) for a, b in combinations(boxes, 2))
    figure = cl.draw(G, communities + pieces)
    # Seven of the pieces are lone nodes, which share one colour.
    assert len({to_hex(color) for color in nodes_of(figure).get_facecolor()}) == 2 + 33 + 1
    assert cl.draw_overview(G, communities + pieces).get_label().startswith("An overview of 35 ")


def test_every_character_of_les_miserables_is_named():
    G = nx.les_miserables_graph()
    figure = cl.draw(G, nx.community.greedy_modularity_communities(G))
    assert set(texts_of(figure)) == set(G)
    assert_names_are_apart_and_in_view(figure)


def test_hubs_and_nodes_asked_for_are_named_without_overlaps():
    G, communities = planted([900, 500, 300])
    hub = max(G, key=G.degree)
    asked = sorted(G[hub])[:25]
    figure = cl.draw(G, communities, labels=asked)
    assert {hub, *asked} <= set(texts_of(figure))
    assert_names_are_apart_and_in_view(figure)
    assert texts_of(cl.draw(G, communities, labels={hub: "p53"}, hubs=0)) == ["p53"]
    assert texts_of(cl.draw(G, communities, labels=hub, hubs=0)) == [hub]


def test_names_that_find_no_room_are_counted():
    G, communities = planted([400, 300])
    figure = cl.draw(G, communities, labels=G)
    assert f"{700 - len(texts_of(figure))} names" in key_of(figure)
    assert_names_are_apart_and_in_view(figure)


def test_names_stay_text_also_in_a_vector_figure():
    names = ["$x^{$", r"a\$b", "$1 or $2", "_private", "<b>&"]
    figure = cl.draw(nx.path_graph(names), [names], names=["_$a_$"], title="$\\oops{$")
    with plt.rc_context({"svg.fonttype": "none"}):
        figure.savefig(svg := io.StringIO(), format="svg")
    written = set(ElementTree.fromstring(svg.getvalue()).itertext())
    assert written >= {*names, "$\\oops{$", "_$a_$ (n = 5)"}


def test_chinese_falls_back_on_an_installed_font(monkeypatch):
    monkeypatch.setattr(style, "CJK_FONTS", ("No Such Font", "STIXGeneral"))
    figure = cl.draw(nx.path_graph(["Ⓐ one", "two"]), [["Ⓐ one", "two"]], title="Ⓑ")
    pixels(figure)  # warns of a missing glyph if the default font is used alone
    assert figure.axes[0].title.get_fontfamily() == ["sans-serif", "STIXGeneral"]


def test_uncertain_nodes_are_faded():
    G = cl.datasets.karate()
    sides = cl.kernighan_lin(G).communities
    figure = cl.draw(G, sides, agreement=dict.fromkeys(G, 1) | {9: 0.5, 2: 0.7})
    pos, opacity = cl.layout(G, sides), nodes_of(figure).get_facecolor()[:, 3]
    faded = [opacity[index_at(figure, pos[node])] for node in (9, 2, 0)]
    assert faded[0] < 0.3 < faded[1] < faded[2] == 1
    assert "agreement < 0.8" in key_of(figure)


def test_a_dense_network_keeps_each_nodes_heaviest_edges_and_says_so():
    G = nx.complete_graph(70)
    nx.set_edge_attributes(G, {(u, v): (u + 1) * (v + 1) for u, v in G.edges}, "weight")
    figure = cl.draw(G, [range(35), range(35, 70)])
    assert sum(len(lines.get_segments()) for lines in edges_of(figure)) == 490
    assert "490 of 2,415" in key_of(figure)
    network = Network.from_graph(G)
    assert set(strongest_edges(network, 69)[1]) == {69}


def test_any_number_of_communities_get_their_own_colours():
    G = nx.ring_of_cliques(60, 4)
    figure = cl.draw(G, np.arange(240).reshape(60, 4).tolist())
    assert len({to_hex(color) for color in nodes_of(figure).get_facecolor()}) == 60
    assert_names_are_apart_and_in_view(figure)


def test_the_overview_has_a_disc_for_each_community():
    G, communities = planted([400, 200, 100, 50])
    figure = cl.draw_overview(G, communities, names=list("ABCD"))
    lines, discs = figure.axes[0].collections[:2]
    assert discs.get_sizes() / discs.get_sizes()[-1] == pytest.approx([8, 4, 2, 1])
    assert [to_hex(color) for color in discs.get_facecolor()] == style.community_colors(4)
    links = np.array([nx.cut_size(G, a, b) for a, b in combinations(communities, 2)])
    assert lines.get_linewidth() / max(lines.get_linewidth()) == pytest.approx(links / links.max())
    assert {"A", f"{max(communities[0], key=G.degree)} (n=400)"} <= set(texts_of(figure))
    assert_names_are_apart_and_in_view(figure)


def test_given_axes_and_positions_are_used():
    G = nx.cycle_graph(8)
    figure, (left, right) = plt.subplots(1, 2)
    pos = nx.circular_layout(G, scale=1000)
    assert cl.draw(G, [range(4), range(4, 8)], pos=pos, ax=left) is figure
    drawn = np.array(nodes_of(figure).get_offsets())
    assert drawn / drawn.max() == pytest.approx(np.array(list(pos.values())) / 1000)
    assert left.bbox.padded(1).fully_contains(*left.get_legend().get_window_extent().p0)
    assert plt.get_fignums() == [figure.number] and not right.collections


@settings(derandomize=True, deadline=None, max_examples=20, phases=[Phase.generate])
@given(
    n=st.integers(1, 30),
    density=st.sampled_from([0, 0.05, 0.2, 1]),
    count=st.integers(1, 30),
    name=st.sampled_from([int, "node {}".format]),
)
def test_any_partition_of_any_graph_can_be_drawn(n, density, count, name):
    G = nx.relabel_nodes(nx.gnp_random_graph(n, density, seed=n), name)
    communities = [list(G)[first::count] for first in range(count)]
    points = np.array(list(cl.layout(G, communities).values()))
    assert np.isfinite(points).all() and len(np.unique(points.round(1), axis=0)) == n
    for draw in (cl.draw, cl.draw_overview):
        assert_names_are_apart_and_in_view(draw(G, communities))
    plt.close("all")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"communities": [{0, 1}]}, "2 is in no community"),
        ({"communities": {0: 0, 1: 0, 2: 1}}, "list of sets"),
        ({"communities": [0, 0, 1]}, "list of sets"),
        ({"labels": ["TP53"]}, "'TP53'.*no such node"),
        ({"agreement": {0: 1, 1: 1}}, "agreement.*node 2"),
        ({"pos": {0: (0, 0), 1: (1, np.nan), 2: (1, 1)}}, "pos.*node 1"),
        ({"names": ["a", "b"]}, "2 names for 1"),
        ({"colors": []}, "0 colours for 1"),
        ({"pos": {0: (0, 0), 1: (1, 1, 1), 2: (1, 1)}}, "same number of coordinates"),
        ({"pos": {0: 0, 1: 1, 2: 2}}, "same number of coordinates"),
        ({"hubs": -1}, "hubs"),
        ({"G": nx.Graph(), "communities": []}, "no nodes"),
    ],
)
def test_bad_arguments_say_what_is_wrong_and_leave_no_figure(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cl.draw(**{"G": nx.path_graph(3), "communities": [{0, 1, 2}]} | options)
    assert not plt.get_fignums()


def test_unassigned_nodes_are_one_grey_group_however_the_result_is_given():
    G, communities = planted([150, 100])
    lone = sorted(communities[0])[:60]
    communities = [communities[0] - set(lone), communities[1], *({node} for node in lone)]
    figure = cl.draw(G, communities)
    colors = Counter(to_hex(color) for color in nodes_of(figure).get_facecolor())
    assert colors == {style.PALETTE[0]: 90, style.PALETTE[1]: 100, UNASSIGNED_COLOR: 60}
    assert "unassigned (n = 60)" in key_of(figure) and "its 2 communities" in figure.get_label()
    overview = cl.draw_overview(G, communities)
    assert len(overview.axes[0].collections[1].get_sizes()) == 3
    assert "unassigned" in " ".join(texts_of(overview))
    assert "unassigned" not in key_of(cl.draw(nx.path_graph(3), [{0, 1}, {2}]))


def test_a_result_brings_its_agreement_names_and_symbols():
    G = cl.datasets.karate()
    result = cl.consensus(G)
    assert cl.layout(G, result) == cl.layout(G, result.communities)
    agreement = dict.fromkeys(G, 1.0) | {9: 0.5}
    named = Annotated.of(result.network, replace(result, agreement=agreement))
    named = replace(named, names=("officers", "", "", ""), symbols={0: "Mr Hi", 33: "John A"})
    figure = cl.draw(G, named, colors=[3, 2, 1, 0])
    assert "1 officers (n = " in key_of(figure) and "agreement < 0.8" in key_of(figure)
    assert {"Mr Hi", "John A"} <= set(texts_of(figure)) and "33" not in texts_of(figure)
    at = index_at(figure, cl.layout(G, named)[min(result.communities[0])])
    assert to_hex(nodes_of(figure).get_facecolor()[at]) == style.PALETTE[3]
    assert {"1 officers", "John A (n=12)"} <= set(texts_of(cl.draw_overview(G, named)))


def test_negative_edges_are_drawn_apart_and_leave_the_layout_alone():
    G, communities = planted([30, 20])
    signed = G.copy()
    signed.add_edges_from(sorted(nx.non_edges(G))[:7], weight=-2)
    assert cl.layout(signed, communities) == cl.layout(G, communities)
    figure = cl.draw(signed, communities)
    [negative] = [lines for lines in figure.axes[0].collections if lines.zorder == 0.5]
    assert len(negative.get_segments()) == 7 and "negative weight" in key_of(figure)
    assert "negative weight" in key_of(cl.draw_overview(signed, communities))
    nx.set_edge_attributes(signed, -1, "weight")
    assert "50 nodes" in cl.draw(signed, communities).get_label()


def test_a_large_drawing_needs_no_scipy():
    script = (
        "import sys; sys.modules['scipy'] = None; import networkx as nx, communitylab as cl;"
        "G = nx.path_graph(600); print(cl.draw(G, [G]).get_label())"
    )
    assert "600 nodes" in subprocess.check_output([sys.executable, "-c", script], text=True)
