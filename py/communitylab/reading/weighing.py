"""The one rule by which reading settles a doubt: the evidence decides clearly, or the user does.

Evidence is counted in points, which are roughly the logarithm of the odds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .errors import NetworkFileError, Reading, problem

#: A reading this far ahead of all others is taken.
MARGIN = 1.5
_MOST_OFFERED = 4


@dataclass(frozen=True)
class Candidate:
    """A reading with its points. Or, with an error, the case that the file has no good reading."""

    points: float
    outcome: Reading | NetworkFileError


def decide(candidates: Iterable[Candidate], question: NetworkFileError) -> dict[str, Any]:
    """The options of the clear winner. If there is none, `question` is raised with the rivals."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.points)
    rivals = [c.outcome for c in ranked if c.points > ranked[0].points - MARGIN]
    readings = [rival for rival in rivals if isinstance(rival, Reading)][:_MOST_OFFERED]
    refusals = [rival for rival in rivals if isinstance(rival, NetworkFileError)]
    if len(readings) == 1 and not refusals:
        return readings[0].options
    raise (refusals[0] if refusals else question).offering(*_told_apart(readings))


def either(
    points: float,
    yes: Reading,
    no: Reading,
    question: str,
    line: int | None = None,
    **values: object,
) -> bool:
    """Whether the evidence is clearly for `yes`. Negative points are for `no`."""
    candidates = [Candidate(points, yes), Candidate(0, no)]
    return decide(candidates, problem(question, line, **values)) is yes.options


def _told_apart(readings: list[Reading]) -> list[Reading]:
    """The readings without the options that they all share, but for the two ends together."""
    if len(readings) < 2:
        return readings
    differing = {
        name
        for reading in readings
        for name, value in reading.options.items()
        if any(other.options.get(name) != value for other in readings)
    }
    if differing & {"source", "target"}:
        differing |= {"source", "target"}
    return [
        Reading(r.label, {name: value for name, value in r.options.items() if name in differing})
        for r in readings
    ]
