"""The one table of everything that the library shows, in English and Chinese."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from . import (
    analysis,
    bisection,
    core,
    detection,
    drawing,
    engine,
    exploring,
    forms,
    reading,
    teaching,
    writing,
)

TABLE: dict[str, tuple[str, str]] = {
    key: languages
    for part in (
        core,
        engine,
        drawing,
        detection,
        bisection,
        analysis,
        exploring,
        forms,
        reading,
        teaching,
        writing,
    )
    for key, languages in part.MESSAGES.items()
}

_is_for_form = ContextVar("is_for_form", default=False)


@contextmanager
def without_code() -> Iterator[None]:
    """Meanwhile a message that names options of a function gives way to its `form.<key>`."""
    token = _is_for_form.set(True)
    try:
        yield
    finally:
        _is_for_form.reset(token)


def text(key: str, /, **values: object) -> str:
    """The message `key`, filled in, in the language that `COMMUNITYLAB_LANG` names right now."""
    english, chinese = (_is_for_form.get() and TABLE.get(f"form.{key}")) or TABLE[key]
    in_chinese = os.environ.get("COMMUNITYLAB_LANG", "en").lower().startswith("zh")
    return (chinese if in_chinese else english).format(**values)
