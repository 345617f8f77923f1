"""Names in a table that are not what they seem: one node in two spellings, or no node at all."""

import datetime
import re
from collections import defaultdict

import numpy as np

from .errors import reading
from .listing import Listing, clean_name
from .options import Options
from .weighing import either

#: Between a name and its id, where both columns together tell a node.
ID_MARK = "\0"

_PLACEHOLDERS = frozenset(
    {"", "-", "--", "---", "–", "—", "\\n", "n/a", "#n/a", "<na>", "#ref!", "#name?", "#value!"}
    | {"(null)", "<null>", "[null]", "(none)", "(blank)", "(empty)", "(空白)"}
)
# These may be names too: neuraminidase, the fly's nanchung, or a word in a text.
_DOUBTFUL = frozenset(
    {
        "NA",
        "na",
        "nan",
        "NaN",
        "NAN",
        "null",
        "NULL",
        "Null",
        "None",
        "none",
        "NONE",
        "nil",
        "?",
        ".",
    }
    | {"unknown", "Unknown", "UNKNOWN", "undefined", "missing", "Missing", "无", "未知"}
)
_WHOLE_FLOAT = re.compile(r"\d{1,15}\.0+|\d(\.\d+)?[eE]\+(0\d|1[0-4])")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def settle_names(listing: Listing, options: Options) -> None:
    _drop_placeholders(listing, options)
    _unify_numbers(listing)


def name_by_ids(listing: Listing) -> None:
    """Nodes that share a name stay apart by their ids, and one without a name takes its id."""
    pairs = [[clean_name(part) for part in name.split(ID_MARK)] for name in listing.names]
    pairs = [["" if _is_blank(part) else part for part in (pair[0], pair[-1])] for pair in pairs]
    ids: dict[str, list[str]] = defaultdict(list)
    for position, (name, number) in enumerate(pairs):
        if number and ID_MARK in listing.names[position]:
            listing.attributes[position] = {"id": number}
            ids[name] += [number] * (number not in ids[name][:100])
    names = [
        f"{name} ({number})" if name and number in ids[name][1:] else name or number
        for name, number in pairs
    ]
    if apart := [new for new, (old, _) in zip(names, pairs, strict=True) if old and new != old]:
        listing.note("shared_labels", count=len(apart), example=apart[0])
    if ids[""]:
        listing.note("named_by_id", count=len(ids[""]), example=ids[""][0])
    if lost := listing.rename(names):
        listing.note("placeholders", count=lost, names="-")


def _is_blank(name: str) -> bool:
    return name.lower() in _PLACEHOLDERS or name in ("NA", "NaN", "NULL", "null", "None")


def _drop_placeholders(listing: Listing, options: Options) -> None:
    short = [name for name in listing.names if len(name) < 10]
    if options.missing is None:
        blanks = [name for name in short if name.lower() in _PLACEHOLDERS]
        doubtful = [name for name in short if name in _DOUBTFUL]
        if doubtful:
            _ask_about_hubs(listing, doubtful, blanks)
            listing.note("missing_names", names=", ".join(doubtful))
    else:
        blanks = [name for name in listing.names if name in options.missing]
    if blanks:
        lost = listing.rename([None if name in blanks else name for name in listing.names])
        listing.note("placeholders", count=lost, names=", ".join(blanks))
        listing.did("placeholders", lost)


def _ask_about_hubs(listing: Listing, doubtful: list[str], blanks: list[str]) -> None:
    """A name that stands for many missing ones has more partners than real nodes have."""
    degrees = np.bincount(np.concatenate(listing.ends()), minlength=len(listing.names))
    own = {name: int(degrees[listing.names.index(name)]) for name in doubtful}
    usual = (degrees.sum() - sum(own.values())) / max(1, len(degrees) - len(own))
    hubs = [name for name, degree in own.items() if degree >= max(3, 1.5 * usual)]
    names = ", ".join(hubs)
    either(
        0 if hubs else -3,
        reading("missing", {"missing": hubs + blanks}, names=names),
        reading("not_missing", {"missing": blanks}, names=names),
        "ask_missing",
        names=names,
        count=sum(own[name] for name in hubs),
    )


def _unify_numbers(listing: Listing) -> None:
    """In a column of numbers, R writes the id 100000 as 1e+05, and pandas writes 7 as 7.0."""
    names = listing.names
    whole = {
        position: f"{float(name):.0f}"
        for position, name in enumerate(names)
        if _WHOLE_FLOAT.fullmatch(name) and float(name).is_integer()
    }
    if not whole:
        return
    changed: dict[int, str] = {}
    for column in map(set, (listing.sources, listing.targets)):
        others = (names[i] for i in column.difference(whole))
        if all(name.isdecimal() or name in _DOUBTFUL for name in others):
            changed |= {i: whole[i] for i in column.intersection(whole)}
    if changed:
        listing.note("whole_ids", example=names[min(changed)])
        listing.rename([changed.get(i, name) for i, name in enumerate(names)])


def restore_symbols(listing: Listing) -> None:
    """A few dates among a workbook's names are what Excel shows as 1-Mar, and was typed MARCH1."""
    days = {name for name in listing.names if _DAY.fullmatch(name)}
    if 0 < 2 * len(days) <= len(listing.names):
        shown = {day: _day_and_month(day) for day in days}
        if len({*listing.names, *shown.values()}) == len(listing.names) + len(days):
            listing.names = [shown.get(name, name) for name in listing.names]


def _day_and_month(day: str) -> str:
    try:
        date = datetime.date.fromisoformat(day)
    except ValueError:
        return day
    return f"{date.day}-{date.ctime()[4:7]}"
