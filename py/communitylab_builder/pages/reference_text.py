"""The reference's words in a page's language."""

import re
import tomllib
from pathlib import Path

_KEPT = (
    r"```.*?^```",
    r"\$\$.*?\$\$",
    r"- (?!`)[^\n]*\(\d{4}\)(?:\n?[^\n])*",  # citations
)
_PASSAGE = re.compile(
    rf"^(?:{'|'.join(_KEPT)}|(?P<lead>(?:- (?:`[^`]+`: )?)?)(?P<text>\S(?:[^\n]|\n(?!\n|- |\Z))*))",
    re.MULTILINE | re.DOTALL,
)


class Translation:
    """Looks each paragraph or item up by its English, so one that has changed stays English."""

    def __init__(self, language: str) -> None:
        path = Path(__file__).with_name(f"reference.{language}.toml")
        self.table: dict[str, str] = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}

    def passage(self, english: str) -> str:
        return self.table.get(" ".join(english.split()), english)

    def markdown(self, english: str) -> str:
        def translated(found: re.Match[str]) -> str:
            return found["lead"] + self.passage(found["text"]) if found["text"] else found[0]

        return _PASSAGE.sub(translated, english)
