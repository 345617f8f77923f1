"""Runs a lesson's cells, and keeps what its page shows before Run."""

import json
from base64 import b64decode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile
from pathlib import Path

from markupsafe import Markup

from communitylab.core.display import as_html

from ..lessons import Cell, Lesson, LessonError
from ..output import publish, version
from ..recorder import CellRun, Event, Recorder
from .pictures import THUMBNAIL, publish_picture

_MISSING_FILE = (
    "A lesson's files must lie within the course's folder. "
    "If the code computes a name, list the file under `files` in the lesson's settings."
)
_NEEDS_ANSWER = 'If this cell needs the answer to an exercise, give it the tag "check".'
# A larger event lies in a file, which the page fetches when it comes into sight.
_MOST_INLINE_CHARACTERS = 20_000


@dataclass(frozen=True)
class Recording:
    # By cell id: what `cell.html` writes for each event.
    outputs: dict[str, list[Event]] = field(default_factory=dict)
    thumbnail: str | None = None


def record(lesson: Lesson, language: str, recorder: Recorder, out: Path) -> Recording:
    written = lesson.editions[language].cells
    cells = list(_without_exercises(written))
    if lesson.app:
        cells = _leading_to(lesson.app, cells)
    runs = [CellRun(cell.id, cell.code, cell.continues) for cell in cells]
    recorded = recorder.record(runs, language=language, files=lesson.files) if runs else []
    outputs = {}
    # The recorder stops at a cell that fails.
    for cell, events in zip(cells, recorded, strict=False):
        _check(cell, events, language, written)
        outputs[cell.id] = events
    # The chosen cell's first picture, or else the lesson's.
    candidates = [*outputs.get(lesson.thumbnail or "", []), *chain(*outputs.values())]
    picture = next(filter(None, map(_pictures, candidates)), None)
    root = "../" * (lesson.slug.count("/") + 2)
    return Recording(
        {name: list(_shown(events, out, root)) for name, events in outputs.items()},
        publish_picture(out, picture[-1], THUMBNAIL) if picture else None,
    )


def _without_exercises(cells: Sequence[Cell]) -> Iterator[Cell]:
    """The cells to run. One that continues an exercise starts from where the exercise would."""
    start: dict[str | None, str | None] = {None: None}
    for cell in cells:
        start[cell.id] = cell.id if cell.recorded else start[cell.continues]
        if cell.recorded:
            yield replace(cell, continues=start[cell.continues])


def _leading_to(last: str, cells: Sequence[Cell]) -> list[Cell]:
    """An app shows recorded output only without JavaScript, so its main view is enough."""
    cell = next((cell for cell in cells if cell.id == last), None)
    return [*_leading_to(cell.continues or "", cells), cell] if cell else []


def _check(cell: Cell, events: Sequence[Event], language: str, cells: Sequence[Cell]) -> None:
    above = takewhile(lambda other: other.id != cell.id, cells)
    for event in events:
        if event["type"] == "error":
            details = "\n".join(filter(None, [event["traceback"].rstrip(), event["hint"]]))
            if "FileNotFoundError" in event["traceback"]:
                details += f"\n{_MISSING_FILE}"
            if any("exercise" in earlier.tags for earlier in above):
                details += f"\n{_NEEDS_ANSWER}"
            problem = f"this cell fails on the {language} page.\n\n{details}"
            raise LessonError(cell.place.down((event["line"] or 1) - 1), problem)


def _pictures(event: Event) -> list[str]:
    if event["type"] == "picture" and event["mime"] == "image/png":
        return [event["data"]]
    if "still" in event:
        return [png for block in event["still"] for png in _pictures(block)]
    return [event["png"]] if event["type"] == "figure" else event.get("frames", [])


def _shown(events: Sequence[Event], out: Path, root: str) -> Iterator[Event]:
    """Each event's still form, and the event itself where the page could not tell it from that."""
    for event in events:
        match event["type"]:
            case "text" if event["shown"].strip():
                live = {name: event[name] for name in ("type", "stream", "text")}
                is_plain = event["shown"] == event["text"]
                yield {"type": event["stream"], "text": event["shown"]} | (
                    {} if is_plain else {"event": live}
                )
            case "figure" | "animation":
                first, *later = _pictures(event)
                # Later frames lie apart, since a visit keeps all of `figures/` for offline use.
                frames = [publish_picture(out, png, folder="frames") for png in later]
                yield event | {"urls": [publish_picture(out, first), *frames]}
            case "value" | "note" | "cut":
                yield event
            case "text" | "file":
                pass
            case _:
                yield _with_still_form(event, out, root)


def _with_still_form(event: Event, out: Path, root: str) -> Event:
    still = [_published(block, out, root) for block in event.get("still", [event])]
    shown = {"type": event["type"], "html": Markup(as_html(still))}
    if event["type"] == "picture":
        return shown
    live = {name: value for name, value in event.items() if name != "still"}
    data = json.dumps(live, ensure_ascii=False, separators=(",", ":")).encode()
    if "still" in event or len(data) > _MOST_INLINE_CHARACTERS:
        return shown | {"src": root + publish(out, f"figures/{version(data)}.json", data)}
    return shown | {"event": live}


def _published(block: Event, out: Path, root: str) -> Event:
    if block["type"] != "picture":
        return block
    if block["mime"] == "image/png":
        return block | {"url": root + publish_picture(out, block["data"])}
    data = b64decode(block["data"])
    return block | {"url": root + publish(out, f"figures/{version(data)}.svg", data)}
