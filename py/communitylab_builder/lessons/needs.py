"""The data files and modules that a lesson's code reads.

Only these are published, because a teacher's folder also holds answers and marks.
"""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from communitylab_runner.execution.source import repaired

from .file_uses import FileUses
from .lexemes import COMMENT_OR_STRING, strings_in
from .place import read_text

_PATTERN = re.compile(r"[\w./-]*\*[\w-]*\.\w+")
_IMPORT = re.compile(
    r"(?:^|;)[^\S\n]*(?:from +(\w+)[\w.]* +import\b|import +([^;\n]+))", re.MULTILINE
)


def needed_files(codes: Iterable[str], folder: Path, course: Path) -> dict[str, Path]:
    """What `codes` and their modules read or import, by its path from the lesson's `folder`."""
    cells = [repaired(code) for code in codes]
    additions = re.findall(r"sys\.path\b.*", "\n".join(cells))
    search_path = [folder, *(folder / text for line in additions for text in strings_in(line))]
    files: dict[str, Path] = {}
    modules = []
    unread = list(cells)
    while unread:
        code = unread.pop()
        named = [*_named_in(code, folder), *_imported_by(code, search_path)]
        for name, path in visible_files(folder, course, named).items():
            if name not in files and path.suffix == ".py":
                modules.append(read_text(path))
                unread.append(modules[-1])
            files[name] = path
    uses = FileUses(cells, reversed(modules))
    files |= visible_files(folder, course, (folder / path for path in uses.read))
    return {name: path for name, path in files.items() if not uses.is_output(name)}


def visible_files(folder: Path, course: Path, paths: Iterable[Path]) -> dict[str, Path]:
    """Those of `paths` that are files within `course` and not hidden, by their path from `folder`.

    `folder` is `course` itself, or lies directly in it.
    """
    files = {}
    for path in paths:
        # Unlike `Path.is_file`, this does not raise for a string too long to be a name.
        if os.path.isfile(path) and path.is_relative_to(folder):  # noqa: PTH113
            name = posixpath.normpath(path.relative_to(folder).as_posix())
            inside = name if folder == course else name.removeprefix("../")
            if not any(part.startswith(".") for part in inside.split("/")):
                files[name] = (folder if inside == name else course) / inside
    return files


def _named_in(code: str, folder: Path) -> Iterator[Path]:
    # A bare ".." is mostly for `sys.path`, and would bring in every namesake from above.
    strings = {text for text in strings_in(code) if not Path(text).anchor and text.strip("./")}
    # A path may be joined from a folder's name and a file's.
    for parent in {folder, *filter(os.path.isdir, (folder / text for text in strings))}:
        for text in strings:
            yield from parent.glob(text) if _PATTERN.fullmatch(text) else [parent / text]


def _imported_by(code: str, search_path: Sequence[Path]) -> Iterator[Path]:
    for package, listed in _IMPORT.findall(COMMENT_OR_STRING.sub("", code)):
        for module in [package] if package else re.findall(r"(?:^|,)\s*(\w+)", listed):
            for folder in search_path:
                yield folder / f"{module}.py"
                yield from sorted((folder / module).rglob("*.py"))
