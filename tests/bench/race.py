"""Fifty of our runs beside a peer's, on one core. Only our time includes a conversion."""

from statistics import geometric_mean, mean, median

from networks import every_network, planted, timed, weighted
from report import row

RUNS = 50
TURNS = 3


def race(method, peer_name, peer, *, each, overall):
    """`peer(G)` gives a function that makes some runs, and gives their mean time and modularity."""
    ratios = []
    for name, G in every_network():
        run_peer, count = peer(G), min(RUNS, 2 + 500_000 // G.number_of_edges())
        ours, theirs = [], []
        for seed in range(TURNS):
            seconds, runs = timed(method, G, runs=RUNS, seed=seed, workers=1)
            ours.append((seconds / RUNS, runs.modularity.mean()))
            theirs.append(run_peer(count))
        (our_time, our_q), (their_time, their_q) = (
            (median(t for t, _ in side), mean(q for _, q in side)) for side in (ours, theirs)
        )
        ratios.append(their_time / our_time)
        row(
            f"{method.__name__} beside {peer_name}: {name}",
            ours=f"{our_time * 1000:.2f} ms, Q {our_q:.4f}",
            theirs=f"{their_time * 1000:.2f} ms, Q {their_q:.4f}",
            ratio=ratios[-1],
            target=(f">= {each}x, " if each else "") + "Q at most 0.002 less",
            met=ratios[-1] >= each and our_q >= their_q - 0.002,
        )
    ratio = geometric_mean(ratios)
    row("geometric mean", ratio=ratio, target=f">= {overall}x", met=ratio >= overall)


def two_cores(method):
    G = weighted(planted(5000))
    turns = [[timed(method, G, workers=workers)[0] for workers in (1, 2)] for _ in range(5)]
    one, two = map(median, zip(*turns, strict=True))
    row(
        f"{method.__name__}, {RUNS} runs of 50,000 edges: two cores beside one",
        ours=f"{two:.2f} s",
        theirs=f"{one:.2f} s",
        ratio=one / two,
        target=">= 1.6x",
        met=one / two >= 1.6,
    )
