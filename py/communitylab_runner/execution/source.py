"""Turning a cell's text into a syntax tree, forgiving what copying from elsewhere adds to it.

Repairs keep every line's number, and are made only where Python finds a fault, so the text of a
string is never touched. Downloaded scripts carry this file, so it needs nothing of the runner.
"""

import ast
import re
import warnings
from itertools import pairwise

_FIRST_PROMPT = r"\s*(?:>>>|In \[[\d ]*\]:)"
_PROMPT = re.compile(rf"(?:{_FIRST_PROMPT}|\s*\.\.\.:?)(?:\s|$)")
_FENCE = re.compile(r"\s*```+\w*\s*")
_ODD_SPACES = str.maketrans(
    {"\xa0": " ", "\u202f": " ", "\u3000": "  ", "\u200b": "", "\ufeff": ""}
)
_INDENT = re.compile(r"[ \t\xa0\u202f\u3000\u200b\ufeff]*")
_PIP = re.compile(r"[%!$]?\s*(?:python3? -m )?pip3?\s+install\s+(.*)")
_WORD = re.compile(r""""[^"]*"|'[^']*'|\S+""")
_TIME = re.compile(r"%time\s+(.*)")
_TIMEIT = re.compile(r"%timeit(?:\s+-[nr]\s*\d+)*\s+(.*)")
_HARMLESS = re.compile(r"%(?:matplotlib|config|load_ext|autoreload|%time)\b")
_TIMING = 'lambda n, s: print(f"{1000 * s / n:.3g} ms per loop (mean of {n:,})")'
_PIP_FILE_OPTIONS = {"-r", "--requirement"}
_PIP_OTHER_OPTIONS = {"-i", "--index-url", "--extra-index-url", "--trusted-host", "-f"}


def _without_prompts(lines: list[str]) -> list[str]:
    """A console session's input. Its other lines are what Python answered."""
    first = next((line for line in lines if line.strip() and line.lstrip()[0] != "#"), "")
    if not re.match(_FIRST_PROMPT, first):
        return lines
    return [line[prompt.end() :] if (prompt := _PROMPT.match(line)) else "" for line in lines]


def _installation(arguments: str) -> str:
    words = [word.strip("\"'") for word in _WORD.findall(arguments.partition(" #")[0])]
    packages, files = list[str](), list[str]()
    for before, word in pairwise(["", *words]):
        if not word.startswith("-") and before not in _PIP_OTHER_OPTIONS:
            (files if before in _PIP_FILE_OPTIONS else packages).append(word)
    # `packages.watch_installs` gives micropip this option.
    option = f", requirement_files={files!r}" if files else ""
    return f'await __import__("micropip").install({packages!r}{option})'


def _as_python(command: str) -> str | None:
    """A notebook command's equivalent."""
    if pip := _PIP.fullmatch(command):
        return _installation(pip[1])
    if timed := _TIME.fullmatch(command):
        return timed[1]
    if timed := _TIMEIT.fullmatch(command):
        timer = f'__import__("timeit").Timer({timed[1]!r}, globals=globals())'
        return f"({_TIMING})(*{timer}.autorange())"
    return "pass" if _HARMLESS.match(command) else None


def _repair(lines: list[str], error: SyntaxError) -> list[str] | None:
    """The lines without this fault, if it came from copying."""
    if not error.lineno or error.lineno > len(lines):
        return None
    row, column = error.lineno - 1, (error.offset or 1) - 1
    line = lines[row]
    indent = _INDENT.match(line)[0]  # type: ignore[index]
    if _FENCE.fullmatch(line):
        # What stood inside may be a console session.
        return _without_prompts([*lines[:row], "", *lines[row + 1 :]])
    if indent != indent.translate(_ODD_SPACES):
        mended = indent.translate(_ODD_SPACES) + line[len(indent) :]
    elif line[column : column + 1] and ord(line[column]) in _ODD_SPACES:
        mended = line[:column] + line[column].translate(_ODD_SPACES) + line[column + 1 :]
    elif indent and all(not above.strip() or above.lstrip()[0] == "#" for above in lines[:row]):
        # The rest may be indented with odd spaces too, which must not come out deeper.
        return [_dedent(each, indent) for each in lines]
    elif (python := _as_python(line.strip())) is not None:
        mended = indent + python
    else:
        return None
    return [*lines[:row], mended, *lines[row + 1 :]]


def _dedent(line: str, indent: str) -> str:
    head = line[: len(indent)]
    return line[len(indent) :] if head.translate(_ODD_SPACES) == indent else line


def repaired(code: str) -> str:
    """`code` with what can be mended, mended. It may still hold a syntax error."""
    lines = _without_prompts(re.split(r"\r\n?|\n", code))
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines))
        except SyntaxError as error:
            if (mended := _repair(lines, error)) is not None:
                lines = mended
                continue
        return "\n".join(lines)
