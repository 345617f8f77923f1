"""The evidence on which two columns hold the ends of edges, and on whether any do."""

from itertools import combinations
from typing import NamedTuple

from . import columns
from .profile import Column, shape_of

_MOST_COMPARED = 12
_HOPELESS = 6  # a doubt that no other evidence outweighs


class Pair(NamedTuple):
    points: float
    source: Column
    target: Column
    is_named: bool  # as ends, by the header


def weigh_pairs(table: list[Column], taken: set[Column]) -> list[Pair]:
    """The pairs of columns that could be the ends, the likeliest first.

    Of pairs that give the same network, such as two ids and their two names, only the best stays.
    """
    doubt = {column: _HOPELESS if column in taken else _doubt(column, table) for column in table}
    known = [(table[i], table[j]) for i, j in columns.known_pairs([c.name for c in table])]
    known = [
        pair for pair in known if all(any(column.cells) or not column.cells for column in pair)
    ]
    usable = [column for column in table if doubt[column] < _HOPELESS][:_MOST_COMPARED]
    usable += [c for c in dict.fromkeys(c for pair in known for c in pair) if c not in usable]
    # Each column's stand-in: the first that names the same nodes.
    same = {column: column for column in usable}
    for one, other in combinations(usable, 2):
        if same[other] is other and (one, other) not in known and one.is_alias(other):
            same[other] = same[one]
            for column, twin in ((one, other), (other, one)):  # a name says more than an id
                doubt[column] += _is_code(column) > _is_code(twin)

    def passed_over(one: Column, other: Column) -> list[Column]:
        before = (c for c in usable if c.index < max(one.index, other.index))
        return [c for c in before if same[c] is c and c not in (same[one], same[other])]

    named: dict[frozenset[Column], float] = {}
    for one, other in known:
        if columns.has_other_senses(one.name) and (one.is_numeric or not one.shares(other)):
            rivals = [c for c in passed_over(one, other) if doubt[c] <= 0 and not c.is_numeric]
            if len(rivals) > one.is_numeric:
                is_database = not one.is_numeric and len(one.counts) <= len(rivals[0].counts)
                doubt[one] += 2 * is_database
                named[frozenset((one, other))] = (4 - 2 * is_database) * (one.index < other.index)
                continue
        return [Pair(20, one, other, is_named=True)]

    best: dict[frozenset[Column], Pair] = {}
    for one, other in combinations(usable, 2):
        by_name = named.get(frozenset((one, other)), 0)
        points = by_name - doubt[one] - doubt[other]
        points += 1.5 * (doubt[one] < 0 > doubt[other] and one.is_numeric and other.is_numeric)
        points += _affinity(one, other, table) - 4 * (same[one] is same[other])
        points -= sum(_claim(c, doubt[c], one, other, table) for c in passed_over(one, other))
        network = frozenset((same[one], same[other]))
        if network not in best or points > best[network].points:
            best[network] = Pair(points, one, other, is_named=by_name > 0)
    return sorted(best.values(), key=lambda pair: -pair.points)


def _is_code(column: Column) -> int:
    return column.is_numeric + columns.is_id(column.name) + column.mostly("https?://.*")


def _doubt(column: Column, table: list[Column]) -> float:
    """The evidence that a column holds no nodes; negative if its heading says that it does."""
    name, is_wide = column.name, sum(any(c.cells) for c in table) > 2
    if not any(column.cells) or column.has_fractions or (is_wide and column.has_type_words):
        return 8
    if columns.find_weight([name]) is not None:
        return 6 if column.is_numeric else 2
    doubt = 0.0
    if columns.is_heading(name) and not columns.is_code(name) and not columns.is_row_number(name):
        doubt -= 1
    elif column.has_header and is_wide:
        is_index = columns.is_row_number(name) and column.is_unique and (name or column.is_numeric)
        is_measure = (
            column.is_numeric and not columns.is_id(name) and not columns.may_be_weight(name)
        )
        is_other = columns.is_time(name) or columns.is_code(name) or (is_measure and name)
        doubt += 5 if is_index or is_other else 0
        doubt += 2 * (
            column.index == 0 and columns.is_id(name) and column.is_unique and not is_index
        )
    if column.is_time and is_wide:
        doubt += 1.5 if column.is_numeric else 5
    if column.is_numeric and not column.is_whole:
        doubt += 3
    if len(table) > 4 and column.size > 4 and set(column.counts) <= {"0", "1"} and column.index > 1:
        doubt += 3
    after = table[column.index + 1 : column.index + 2 + (column.index == 0)]
    if len(table) > 2 and doubt == 0 and after and all(_is_label(column, c) for c in after):
        doubt += 3 if column.index else 1
    return doubt + 2 * column.mostly(r"https?://.*|.{80,}")


def _is_label(middle: Column, right: Column) -> bool:
    """Whether a few words before a column of names say how, or where, those are related."""
    are_words = not middle.is_numeric and not right.is_numeric
    return are_words and len(right.counts) >= 4 * len(middle.counts) and not middle.shares(right)


def _affinity(one: Column, other: Column, table: list[Column]) -> float:
    """Ends name nodes from one pool: they share names, or at least are numbers of one size."""
    if one.copies(other) > 0.9 and len(table) > 2 and one.size > 1:
        return -4
    shared = one.shares(other)
    points = 0.0
    if one.is_numeric != other.is_numeric and not shared:
        points = -1.5
    elif not (one.is_numeric and other.is_numeric):
        points = 2.5 + 2 * min(1, 2 * shared) if shared else 0
    else:
        # Weights share small numbers with ids by chance, so it takes many to count.
        common = shared * max(len(one.counts), len(other.counts))
        if other.index == 1 and not one.is_counter:  # a sorted table starts with few sources
            shared = common / min(len(one.counts), len(other.counts))
        points = _are_near(one, other) * (
            2 if shared or one.index == 0 else 1
        ) + 3 * shared * common / (common + 4)
        words = [c for c in table if c.size and not c.is_numeric and not c.has_type_words]
        points -= 2 * (len(words) > 1)
    return points - _numbering(one, other, table)


def _numbering(one: Column, other: Column, table: list[Column]) -> float:
    """The evidence that the first of two columns only numbers the rows."""
    if not (one.is_counter and len(table) > 2 and one.size > 1):
        return 0
    third = [c for c in table[other.index + 1 : other.index + 2] if not c.has_fractions]
    is_wide = sum(column.is_numeric and not column.mostly(r"\d{7,}") for column in table) > 3
    has_rival = any(
        is_wide or other.shares(c) or (one.size > 5 and len(c.counts) > min(5, one.size / 3))
        for c in third
    )
    if not one.shares(other) and not _are_near(one, other):
        return 3 if has_rival else 1
    steps = zip(one.cells[1:], other.cells, strict=False)
    is_path = sum(a == b for a, b in steps) >= one.size - 2 > 0
    if not has_rival or (is_path and not is_wide):
        return 0
    return min(2.5, one.size / 2 - 1) + 1.5 * is_wide + bool(one.copies(other))


def _are_near(one: Column, other: Column) -> bool:
    if not (one.is_numeric and other.is_numeric):
        return False
    low, high = sorted([one.numbers, other.numbers], key=min)
    return min(high) <= 2 * max(low) + 2


def _claim(column: Column, doubt: float, one: Column, other: Column, table: list[Column]) -> float:
    """The cost of passing over a column, since the ends usually come first."""
    if column.is_numeric and not (one.is_numeric or other.is_numeric):
        doubt += 1 + column.is_counter
    elif column.index == 0:
        doubt += min(2, _numbering(column, one, table))
    if column.is_numeric and one.is_numeric:  # ends that are numbers are hardly ever apart
        return max(0, (4.5 if column.index > one.index else 3) - doubt)
    return max(0, 2 - doubt)


def description_points(table: list[Column], pair: Pair) -> float:
    """The points by which a table of nodes or measurements beats the best pair of ends.

    Such a table has a column that names something new on each row, and nothing that refers to it.
    """
    source, target = pair.source, pair.target
    names = [c.name for c in table]
    if names[:2] == ["Id", "Label"] and not pair.is_named:  # Gephi's
        return 8
    words = [c for c in table[:3] if c.is_unique and not c.is_numeric and c.index <= target.index]
    key = next((c for c in words if c is source or not c.is_counter), None)
    are_numbers = source.is_numeric and target.is_numeric
    if not are_numbers and source.is_unique:
        key = source
    elif key and key.index > source.index and not (source.is_numeric and key is target):
        key = None
    if pair.is_named or key is None or (source.shares(target) and not are_numbers):
        return -8
    measures = sum(c.is_numeric for c in table if c not in (source, target))
    points = -4 + min(4.5, 0.3 * (key.size - 2)) + min(4.5, 1.5 * max(0, measures - 1))
    if source.is_named_like(target):
        return points + 6
    is_plain = columns.key(key.name) in ("name", "label", "node", "id", "姓名", "名称", "节点")
    is_lookup = (is_plain and not columns.has_role(target.name)) or columns.is_code(target.name)
    if (
        is_lookup
        and key.size > 2
        and target is not key
        and len(table) + columns.is_code(target.name) > 2
    ):
        return points + 4
    if key.size < 3:
        return points - 2
    headed = all(columns.is_heading(c.name) for c in (source, target))
    if (source.is_numeric or target.is_numeric) and not headed:
        points += 6 if source.has_header else 3 * (source.is_unique and target.is_unique)
    return points - 3 * (headed and measures < 3 and not target.is_unique)


def has_split_names(table: list[Column], pair: Pair) -> bool:
    """Where spaces separate the cells: whether a further word could be the rest of a name."""
    ends = (pair.source, pair.target)
    if pair.source.has_header or any(end.is_numeric for end in ends):
        return False
    shapes = {shape_of(cell) for end in ends for cell in end.some}
    for column in table[:4]:
        if column in ends or not column.size or column.is_numeric:
            continue
        if column.has_type_words or column.is_time or column.is_counter:
            continue
        is_alike = not shapes.isdisjoint(map(shape_of, column.some))
        is_attached = table[column.index - 1].pairs_off(column) and column.some[0].istitle()
        is_full = column.size == len(column.cells)
        if (is_alike and (is_attached or not column.repeats)) or not is_full:
            return True
    return False
