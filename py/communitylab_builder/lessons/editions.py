"""Puts a lesson's code and prose together, in each of its languages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .model import LANGUAGES, Block, Cell, Edition, Prose
from .notebook import read_notebook
from .percent import read_percent
from .place import LessonError, Place, read_text
from .translation import translate

_FENCE_OR_SLOT = re.compile(
    r"^(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^(?P=fence)"
    r"|^[^\S\n]*\{\{\s*(?P<kind>cell|solution)\s+(?P<id>\S+?)\s*\}\}[^\S\n]*$",
    re.MULTILINE | re.DOTALL,
)
_SOLUTION = {"en": "Solution", "zh": "参考答案"}


def split_name(source: Path) -> tuple[str, str | None]:
    """`intro.zh.py` is the lesson `intro` in the language `zh`."""
    name, _, language = source.stem.rpartition(".")
    return (name, language) if name and language in LANGUAGES else (source.stem, None)


def _prose_files(source: Path) -> dict[str, Path]:
    """The Markdown files that go with `source`, by language, if it is a folder's `lesson.py`."""
    paths = {language: source.with_name(f"{language}.md") for language in LANGUAGES}
    found = {language: path for language, path in paths.items() if path.is_file()}
    return found if source.name == "lesson.py" else {}


def read_editions(sources: Sequence[Path]) -> dict[str, Edition]:
    """The editions that the `.py` and `.ipynb` files of one lesson hold, by language."""
    editions: dict[str, Edition] = {}
    for source in sources:
        blocks = _named(
            read_notebook(source) if source.suffix == ".ipynb" else read_percent(source)
        )
        if prose := _prose_files(source):
            found = {language: _woven(blocks, path) for language, path in prose.items()}
        elif blocks:
            found = {split_name(source)[1] or _language(blocks): Edition(source, _chained(blocks))}
        else:
            raise LessonError(Place(source), "this lesson is empty.")
        for language, edition in found.items():
            _check_continuations(edition.cells)
            if language in editions:
                other = editions[language].source.name
                problem = f"{other} is the same lesson in the same language. Keep one of the two."
                raise LessonError(Place(source), problem)
            editions[language] = edition
    return editions


def _named(blocks: Sequence[Block]) -> list[Block]:
    """Gives every cell an id of its own."""
    cells: dict[str, Cell] = {}
    named = []
    for block in blocks:
        if isinstance(block, Cell):
            # Pasting a cell in some notebook editors copies its id, which nobody chose.
            copied = block.id in cells and block.place.notebook_cell is not None
            if copied or not block.id:
                block = replace(block, id=f"cell-{len(cells) + 1}")
            if block.id in cells:
                problem = (
                    f'the cell on line {cells[block.id].place.line} has the id "{block.id}" too.'
                )
                raise LessonError(block.place, problem)
            cells[block.id] = block
        named.append(block)
    return named


def _checking_answers(cells: Sequence[Cell]) -> Iterator[Cell]:
    """Where cells stand alone, a check still continues the last exercise."""
    answer = None
    for cell in cells:
        answer = cell.id if "exercise" in cell.tags else answer
        yield replace(cell, continues=cell.continues or answer) if "check" in cell.tags else cell


def _language(blocks: Sequence[Block]) -> str:
    """The language that most of the prose is in, or of the code if there is no prose."""
    text = " ".join(block.markdown for block in blocks if isinstance(block, Prose))
    if not text:
        code = "\n".join(block.code for block in blocks if isinstance(block, Cell))
        text = " ".join(re.findall(r"#.*", code))
    # A Chinese word has about two characters, and Chinese prose borrows many Latin words.
    chinese, latin = re.findall(r"[\u4e00-\u9fff]", text), re.findall(r"[A-Za-z]{2,}", text)
    return "zh" if len(chinese) > len(latin) else "en"


def _chained(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """As in a notebook, each cell continues the one before."""
    chained = []
    previous = None
    for block in blocks:
        if isinstance(block, Cell):
            block = replace(block, continues=block.continues or previous)
            previous = block.id if block.can_be_continued else previous
        chained.append(block)
    return tuple(chained)


def _woven(blocks: Sequence[Block], path: Path) -> Edition:
    """The Markdown file at `path`, with each cell where its `{{cell id}}` stands."""
    cells = []
    for block in blocks:
        if isinstance(block, Prose):
            raise LessonError(block.place, f"this lesson's prose belongs in {path.name}.")
        cells.append(block)
    cells = list(_checking_answers(cells))
    if (table := path.with_suffix(".toml")).is_file():
        cells = translate(cells, table)
    return Edition(path, tuple(_weave({cell.id: cell for cell in cells}, path)))


def _weave(cells: Mapping[str, Cell], path: Path) -> Iterator[Block]:
    text = read_text(path)
    unplaced = dict(cells)
    start = 0

    def place(offset: int) -> Place:
        return Place(path).down(text.count("\n", 0, offset))

    for slot in _FENCE_OR_SLOT.finditer(text):
        if slot["fence"]:
            continue
        if slot["id"] not in unplaced:
            problem = (
                f'the cell "{slot["id"]}" is already on the page.'
                if slot["id"] in cells
                else f'lesson.py has no cell "{slot["id"]}". Its cells: {", ".join(cells)}.'
            )
            raise LessonError(place(slot.start()), problem)
        yield Prose(text[start : slot.start()], place(start))
        cell = unplaced.pop(slot["id"])
        yield cell if slot["kind"] == "cell" else _folded(cell, _SOLUTION[path.stem])
        start = slot.end()
    yield Prose(text[start:], place(start))
    for cell in unplaced.values():
        raise LessonError(cell.place, f"{path.name} has no line {{{{cell {cell.id}}}}}.")


def _folded(cell: Cell, label: str) -> Prose:
    """The cell's code as prose, which is not run, and is shown only to a reader who asks."""
    code = f"````python\n{cell.code}\n````"
    return Prose(f"<details>\n<summary>{label}</summary>\n\n{code}\n\n</details>", cell.place)


def _check_continuations(cells: Sequence[Cell]) -> None:
    earlier: dict[str, Cell] = {}
    for cell in cells:
        parent = earlier.get(cell.continues or "")
        if cell.continues is not None and not (parent and parent.can_be_continued):
            problem = f'this cell continues "{cell.continues}", but no such cell runs before it.'
            raise LessonError(cell.place, problem)
        earlier[cell.id] = cell
