"""The one table of everything that the library shows, in English and Chinese."""

import os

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


def text(key: str, /, **values: object) -> str:
    """The message `key`, filled in, in the language that `COMMUNITYLAB_LANG` names right now."""
    english, chinese = TABLE[key]
    in_chinese = os.environ.get("COMMUNITYLAB_LANG", "en").lower().startswith("zh")
    return (chinese if in_chinese else english).format(**values)
