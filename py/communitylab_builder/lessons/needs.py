"""The data files and modules that a lesson's code names.

Only these are published, because a teacher's folder also holds answers and marks.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from communitylab_runner.execution.source import repaired

from .lexemes import COMMENT_OR_STRING, strings_in
from .place import read_text

_PATTERN = re.compile(r"[\w./-]*\*[\w-]*\.\w+")
_IMPORT = re.compile(
    r"(?:^|;)[^\S\n]*(?:from +(\w+)[\w.]* +import\b|import +([^;\n]+))", re.MULTILINE
)


def needed_files(codes: Iterable[str], folder: Path) -> dict[str, Path]:
    """What `codes` and their modules open or import from `folder`, by relative path."""
    files: dict[str, Path] = {}
    unread = [repaired(code) for code in codes]
    while unread:
        for name, path in visible_files(folder, _named_in(unread.pop(), folder)).items():
            if name not in files and path.suffix == ".py":
                unread.append(read_text(path))
            files[name] = path
    return files


def visible_files(folder: Path, paths: Iterable[Path]) -> dict[str, Path]:
    """Those of `paths` that are files within `folder` and not hidden, by relative path."""
    files = {}
    for path in paths:
        # Unlike `Path.is_file`, this does not raise for a string too long to be a name.
        if os.path.isfile(path) and path.is_relative_to(folder):  # noqa: PTH113
            relative = path.relative_to(folder)
            if not any(part.startswith(".") for part in relative.parts):
                files[relative.as_posix()] = path
    return files


def _named_in(code: str, folder: Path) -> Iterator[Path]:
    strings = {text for text in strings_in(code) if not Path(text).anchor and ".." not in text}
    # A path may be joined from a folder's name and a file's.
    for parent in {folder, *filter(os.path.isdir, (folder / text for text in strings))}:
        for text in strings:
            yield from parent.glob(text) if _PATTERN.fullmatch(text) else [parent / text]
    for package, listed in _IMPORT.findall(COMMENT_OR_STRING.sub("", code)):
        for module in [package] if package else re.findall(r"(?:^|,)\s*(\w+)", listed):
            yield folder / f"{module}.py"
            yield from sorted((folder / module).rglob("*.py"))
