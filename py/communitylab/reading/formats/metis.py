"""METIS: a line of counts, then each node's neighbours on a line of its own."""

from ..errors import check_size, problem
from ..listing import Listing
from ..numbers import parse_count
from ..options import Options
from ..source import Source


def read_metis(source: Source, options: Options) -> Listing:
    source.check_size(by_lines=True)
    rows = [(n, line) for n, line in source.lines() if not line.lstrip().startswith("%")]
    start = next((i for i, (_, line) in enumerate(rows) if line.strip()), None)
    if start is None:
        raise problem("empty")
    (top, counts), rows = rows[start], rows[start + 1 :]
    words = counts.split()
    if not 2 <= len(words) <= 4:
        raise problem("row_width", top, found=len(words), expected=2)
    nodes, edges, flags, node_weights = [*(parse_count(w, top) for w in words), 0, 0][:4]
    if set(str(flags)) - {"0", "1"} or flags > 111:
        raise problem("unexpected", top, value=words[2], format="METIS")
    has_sizes, has_node_weights, has_weights = (digit == "1" for digit in f"{flags:03d}")
    leading = has_sizes + (max(node_weights, 1) if has_node_weights else 0)
    check_size(edges=2 * edges)
    listing = Listing("METIS")
    listing.number_nodes(nodes)

    # An empty line is a node with no neighbours, unless there is no node left for it.
    filled = [row for row in rows if row[1].strip()]
    for node, (line, content) in enumerate(filled if len(filled) == nodes else rows):
        words = content.split()[leading:]
        if words and node >= nodes:
            raise problem("node_out_of_range", line, value=node + 1, count=nodes)
        if has_weights and len(words) % 2:
            raise problem("row_width", line, found=len(words), expected=len(words) + 1)
        for i in range(0, len(words), 1 + has_weights):
            weight = words[i + 1] if has_weights else None
            listing.add_edge(node, listing.numbered_node(words[i], line), weight, line)

    arcs = set(zip(listing.sources, listing.targets, strict=True))
    for one, other, line in zip(listing.sources, listing.targets, listing.lines, strict=True):
        if (other, one) not in arcs:
            raise problem("one_sided", line, one=one + 1, other=other + 1)
    loops = sum(one == other for one, other in arcs)
    if (found := (len(listing.lines) + loops) // 2) != edges:
        raise problem("edge_count", top, found=found, expected=edges)
    return listing
