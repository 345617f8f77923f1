"""Matrix Market, in its coordinate and array forms."""

from collections.abc import Iterator

from ..errors import check_size, problem, reading
from ..listing import Listing
from ..numbers import parse_count
from ..options import Options
from ..source import Source


def read_matrix_market(source: Source, options: Options) -> Listing:
    banner = next(source.lines(), (1, ""))[1].lower().split()
    for word in ("complex", "skew-symmetric"):
        if word in banner:
            raise problem("unexpected", 1, value=word, format="Matrix Market")
    rows = ((n, words) for n, line in source.lines() if (words := line.split()))
    rows = (row for row in rows if not row[1][0].startswith("%"))
    size_line, words = next(rows, (1, []))
    is_array = "array" in banner
    if len(words) != 3 - is_array:
        raise problem("row_width", size_line, found=len(words), expected=3 - is_array)
    size, width, *declared = (parse_count(word, size_line) for word in words)
    two_mode = bool(options.two_mode or options.project)
    if size != width and not two_mode:
        incidence = reading("incidence", {"two_mode": True}, rows=size, columns=width)
        raise problem("not_square", size_line, rows=size, columns=width).offering(incidence)

    listing = Listing("Matrix Market", is_matrix=True)
    is_triangle = "symmetric" in banner
    expected = declared[0] if declared else size * (size + 1) // 2 if is_triangle else size * width
    check_size(edges=expected)
    if two_mode:
        listing.number_sides(size, width)
    else:
        listing.number_nodes(size)
    places = _array_places(size, width, is_triangle)
    cells = 1 if is_array else 2 if "pattern" in banner else 3 if banner[1:2] == ["matrix"] else 0
    for line, words in rows:
        cells = cells or min(max(len(words), 2), 3)  # without a banner, the first entry tells
        if len(words) != cells:
            raise problem("row_width", line, found=len(words), expected=cells)
        if len(listing.lines) == expected:
            raise problem("edge_count", line, found=expected + 1, expected=expected)
        if is_array:
            row, column = next(places)
        else:
            row, column = (listing.numbered_node(word, line) for word in words[:2])
            if row >= size or column >= width:
                raise problem("node_out_of_range", line, value=max(row, column) + 1, count=size)
        listing.add_edge(row, column + size * two_mode, None if cells == 2 else words[-1], line)
    if len(listing.lines) != expected:
        raise problem("edge_count", size_line, found=len(listing.lines), expected=expected)
    return listing


def _array_places(size: int, width: int, is_triangle: bool) -> Iterator[tuple[int, int]]:
    for column in range(width):
        for row in range(column if is_triangle else 0, size):
            yield row, column
