"""The evidence on a table's first row: column names, a line of counts, or an edge."""

import math
from collections import Counter

from ..numbers import is_counting, is_missing, is_number
from ..options import AUTO, Options
from . import columns
from .profile import shape_of
from .table import Table

CERTAIN = 20


def header_points(table: Table, options: Options) -> float:
    """The points for a header. Negative points are for an edge."""
    if options.header is not None:
        return CERTAIN if options.header else -CERTAIN
    chosen = (options.source, options.target, options.weight, options.edge_type)
    if table.known_header or any(isinstance(name, str) and name != AUTO for name in chosen):
        return CERTAIN
    first, *rest = (cells for _, cells in table.head)
    below = [cells for cells in rest if cells != first]
    if not below:
        are_headings = all(columns.is_heading(c) and not columns.series_of(c) for c in first[:2])
        return CERTAIN if are_headings else -CERTAIN
    under = [
        [row[i] for row in below[:50] if row[i:] and not is_missing(row[i])]
        for i in range(len(first[:50]))
    ]
    if _is_numbered_by_a_program(first, under):
        return CERTAIN

    points = -2.5 - (len(below) < len(rest))
    is_numeric = [bool(cells) and all(map(is_number, cells)) for cells in under]
    if any(is_number(name) for name, cells in zip(first, under, strict=False) if cells):
        points -= 8
    words = {
        i: name for i, name in enumerate(first[:50]) if not (is_number(name) or is_missing(name))
    }
    if above_numbers := [name for i, name in words.items() if is_numeric[i]]:
        points += 6 + 6 * (columns.find_weight(above_numbers) is not None)
    if not first[0] and under[0]:
        points += 6
    names = {i: name for i, name in words.items() if under[i] and not is_numeric[i]}
    uses = Counter(cell for row in below for i, cell in enumerate(row[:50]) if i in names and cell)
    if any(name in uses for name in names.values()):
        return points - 6
    ends = dict(list(names.items())[:2])
    points += _wording(list(words.values()), first, uses)
    if len(ends) == 2:
        points += _strangeness(ends, below, under, uses)
    return points


def _is_numbered_by_a_program(first: list[str], under: list[list[str]]) -> bool:
    """pandas calls its columns 0, 1, 2, and leaves those of its index empty."""
    filled = list(filter(None, first))
    if not is_counting(filled) or not under[0]:
        return False
    return not first[0] or not any(map(is_number, [*under[0], *(under[1:2] or [[]])[0]]))


def _wording(words: list[str], first: list[str], uses: Counter[str]) -> float:
    """Headings are words like "sender", or count like "Person A" and "Person B"."""
    known = list(uses)[:200]
    series = [columns.series_of(word) for word in words[:4]]
    pairs = columns.known_pairs(words)
    continued = set(series).intersection(map(columns.series_of, known)) - {None}
    if continued and not (pairs and continued == {""}):
        return -4
    headings = sum(
        columns.is_heading(word) or (len(word) > 3 and columns.find_type([word]) is not None)
        for word in words
    )
    points = 5.0 * bool(headings) + 2 * (headings > 1 or bool(pairs))
    plain = [name for name in known if columns.series_of(name) is None]
    if 5 * sum(map(columns.is_heading, plain)) > len(known):  # as in a network of words
        points /= 2
    kinds = set(map(columns.placeholder_kind, filter(None, first)))
    if len(words) > 1 and len(kinds) == 1 and None not in kinds:
        return points + 8 * kinds.isdisjoint(map(columns.placeholder_kind, known))
    twins = [
        word
        for word, stem in zip(words, series, strict=False)
        if stem is not None and series.count(stem) > 1
    ]
    return points + 4 * any(shape_of(word) not in set(map(shape_of, known)) for word in twins)


def _strangeness(
    ends: dict[int, str], below: list[list[str]], under: list[list[str]], uses: Counter[str]
) -> float:
    """How rare an edge like the first row is: apart from all others, or written unlike them."""
    alone = sum(all(uses[row[i]] == 1 for i in ends if i < len(row)) for row in below)
    points = min(3, math.log((len(below) + 2) / (alone + 1)))
    shapes = Counter(shape_of(cell) for i in ends for cell in under[i])
    own = set(map(shape_of, ends.values()))
    if not own & set(shapes) and len(below) > 1:
        return points + 2
    are_codes = any("0" in shape and shapes[shape] for shape in own)
    return points * (20 * alone <= len(below)) - 3 * are_codes


def count_points(table: Table) -> float:
    """The points for a first line that counts nodes and edges. Negative ones are for an edge."""
    first, *below = (cells for _, cells in table.head)
    first = list(filter(None, first))
    if not (0 < len(first) <= 3 and all(cell.isdecimal() and len(cell) < 12 for cell in first)):
        return -CERTAIN
    counts, rows = list(map(int, first)), table.height - 1
    if len(counts) == 1:
        return 4 if table.width > 1 and len({len(cells) for cells in below}) == 1 else -CERTAIN
    slack = 0 if table.is_whole else 2
    edges = next((n for n in counts[::-1] if abs(n - rows) <= slack or 2 * n == rows), None)
    if edges is None or rows < 2:
        return -CERTAIN
    counts.remove(edges)
    names = {cell for cells in below for cell in cells[:2]}
    if not all(name.isdecimal() and len(name) < 12 for name in names):
        return 4 if len(names) <= max(counts) and first[0] not in names else -CERTAIN
    ids = set(map(int, names))
    nodes = max(counts)
    is_exact = nodes == len(ids) and edges >= rows - slack
    fits = nodes - max(ids) in (0, 1) or (nodes > max(ids) and rows >= 8)
    if len(first) != table.width:
        return 4 if is_exact or nodes >= max(ids) else -CERTAIN
    if len(set(counts)) > 1 or edges < rows - slack or not (is_exact or fits):
        return -CERTAIN
    if not table.is_whole or (is_exact and (rows >= 8 or nodes not in ids)):
        return 4
    return 0 if is_exact or rows >= 8 or min(ids) <= 1 else -2
