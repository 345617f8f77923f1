"""Errors and warnings as the reader should see them: their own frames, and what to do."""

import linecache
import re
import sys
import traceback
import unicodedata
from pathlib import Path
from typing import NotRequired, TextIO, TypedDict

from ..messages import text
from ..patches.urlopen import NO_ANSWER

_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "【": "[", "】": "]", "。": ".", "、": ","}
_PACKAGE_OF_MODULE = {
    "Bio": "biopython",
    "bct": "bctpy",
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python",
    "docx": "python-docx",
    "skimage": "scikit-image",
    "sknetwork": "scikit-network",
    "yaml": "pyyaml",
}
# As pandas words it, where it has kept no error of the import itself.
_NOT_FOUND = re.compile(r"(\w+) not found, please install")
_NOT_INSTALLED = ("Can't fetch", "Can't find a pure Python")
_LONGEST_TEXT = 20_000


class Report(TypedDict):
    traceback: str
    line: int | None
    hint: str | None
    sentence: NotRequired[str]


def _syntax_hint(error: SyntaxError) -> str | None:
    line = error.text or ""
    if line.lstrip().startswith(("%", "!")):
        return text("magic")
    found = line[(error.offset or 1) - 1 :][:1]
    plain = _PLAIN.get(found) or unicodedata.normalize("NFKC", found)
    return text("full_width", found=found, plain=plain) if plain != found else None


def _is_failed_request(error: BaseException) -> bool:
    """By `urlopen`, by Pyodide's `pyfetch`, or by JavaScript, in any browser's words."""
    words = (NO_ANSWER, "Failed to fetch", "NetworkError", "Load failed")
    is_of_a_request = isinstance(error, OSError) or type(error).__name__ == "JsException"
    return is_of_a_request and any(each in str(error) for each in words)


def _hint(error: BaseException, confined: bool) -> str | None:
    if _is_failed_request(error):
        return text("confined" if confined else "no_answer")
    match error:
        case SyntaxError():
            return _syntax_hint(error)
        case ModuleNotFoundError(name="IPython" | "ipywidgets"):
            return text("no_notebook")
        case ModuleNotFoundError(name="pygraphviz"):
            return text("no_programs")
        case ModuleNotFoundError(name="tkinter" | "turtle"):
            return text("no_windows")
        case (
            ModuleNotFoundError(name="_multiprocessing")
            | RuntimeError(args=("can't start new thread",))
        ):
            return text("no_threads")
        case ModuleNotFoundError(name=str(name)) if (
            "." not in name and name not in sys.stdlib_module_names
        ):
            return text("install", name=_PACKAGE_OF_MODULE.get(name, name))
        case ImportError() if "usable engine" in str(error):
            return text("install", name="pyarrow")
        case ImportError() if named := _NOT_FOUND.match(str(error)):
            return text("install", name=named[1])
        case ImportError() if missing := error.__cause__ or error.__context__:
            # pandas and others put their own words on a package that they could not import.
            return _hint(missing, confined)
        case FileNotFoundError() if re.match("https?:/", str(error.filename)):
            return text("no_address")
        case FileNotFoundError():
            return text("no_file")
        case ConnectionError() if type(error).__name__ == "RemoteDisconnected":
            return text("no_sockets")
        case OSError() if "does not support processes" in str(error):
            return text("no_programs")
        case ValueError() if str(error).startswith(_NOT_INSTALLED):
            return text("confined" if confined else "not_installed")
        case RecursionError():
            return text("recursion")
        case RuntimeError() if "stack switching" in str(error).lower():
            return text("cannot_wait")
    return None


def _keep_frames_in(folder: str, summary: traceback.TracebackException) -> None:
    summary.stack[:] = [frame for frame in summary.stack if frame.filename.startswith(folder)]
    for linked in (summary.__cause__, summary.__context__, *(summary.exceptions or ())):
        if linked:
            _keep_frames_in(folder, linked)


def describe(error: BaseException, cell_path: str, *, confined: bool = False) -> Report:
    """The reader's own code is the cells, and the modules beside them."""
    folder = f"{Path(cell_path).parent}/"
    # Looking up a library's lines would download its source.
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    _keep_frames_in(folder, summary)
    lines = [frame.lineno for frame in summary.stack if frame.filename == cell_path]
    if isinstance(error, SyntaxError) and error.filename == cell_path:
        lines.append(error.lineno)
    report: Report = {
        "traceback": shortened("".join(summary.format()).replace(f'File "{folder}', 'File "')),
        "line": lines[-1] if lines else None,
        "hint": _hint(error, confined),
    }
    if isinstance(error, ValueError) and str(error):
        report["sentence"] = shortened(str(error))
    return report


def shortened(long_text: str) -> str:
    half = _LONGEST_TEXT // 2
    if len(long_text) <= 2 * half:
        return long_text
    return f"{long_text[:half]} […] {long_text[-half:]}"


def show_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: TextIO | None = None,
    line: str | None = None,
) -> None:
    """Like the default, but it quotes only source that is at hand, and so downloads none."""
    source = linecache.getline(filename, lineno).strip() if filename in linecache.cache else ""
    heading = f"{Path(filename).name}:{lineno}: {category.__name__}: {message}"
    print(f"{heading}\n  {source}" if source else heading, file=file or sys.stderr)


def tell_javascript(kind: type[BaseException], error: BaseException, frames: object) -> None:
    """Pyodide prints an error that passes through JavaScript, and reads it from the real stderr."""
    print(*traceback.format_exception_only(error), sep="", end="", file=sys.__stderr__)
