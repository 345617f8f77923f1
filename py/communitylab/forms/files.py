"""A network from the files that a reader dropped, with the menus that change how it is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from ..core.display import Block, Shown, prose_block
from ..core.network import Graph
from ..core.table import Column, Table
from ..messages import text, without_code
from ..reading.opening import OpenedFile, open_network, pair_files
from ..reading.options import AUTO
from ..reading.preview import Menu


@dataclass(frozen=True, repr=False)
class OpenedFiles(Shown):
    """Shows what was read, and the first rows.

    Attributes:
        menus: For each option that applies, its values by label. "answers" has those to the
            reader's question, and "names" tells whether the nodes are only numbered.
    """

    menus: dict[str, Any]
    _file: OpenedFile
    _remarks: Sequence[str]

    def network(self) -> Graph:
        """The graph. If reading stopped, the error gives the cause without naming any code."""
        if error := self._file.error:
            raise ValueError(error.cause)
        assert self._file.graph is not None
        return self._file.graph

    def __repr__(self) -> str:
        graph = self._file.graph
        report = [] if graph is None else graph.graph["report"].splitlines()
        # The file and its size come before the notes, which are indented and may fill a panel.
        report.sort(key=lambda line: line.startswith(" "))
        return "\n".join([*map(str.strip, report), *self._remarks])

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        preview = self._file.preview
        blocks = [prose_block(report)] if (report := repr(self)) else []
        if not preview.rows:
            return blocks
        cells = zip_longest(preview.header, *preview.rows, fillvalue="")
        columns = [Column(name or str(n), rows) for n, (name, *rows) in enumerate(cells, 1)]
        return [*blocks, prose_block(text("form.first_rows")), Table(columns).block()]


@without_code()
def open_files(
    files: Sequence[str],
    *,
    names: str = "",
    answers: Mapping[str, Any] = {},
    like: Graph | None = None,
    **chosen: Any,
) -> OpenedFiles:
    """Read a network, or a matrix and its names, from files in any order.

    Args:
        files: The files that were given together.
        names: The file of names, if it was given by itself.
        answers: A value of `menus["answers"]`.
        like: A network whose names serve if these nodes are only numbered, and as many.
        **chosen: Options of `read_network`, or "auto" for each that is left to it.
    """
    path, paired = pair_files(files)
    options = {**answers, **{name: value for name, value in chosen.items() if value != AUTO}}
    if names or paired:
        options["names"] = names or paired
    file = open_network(path, **_with_both_ends(path, options))
    remarks = []
    if like is not None and _is_numbered(file.graph) and len(file.graph or ()) == len(like):
        file = open_network(path, **_with_both_ends(path, options | {"names": list(like)}))
        if file.graph is not None and not _is_numbered(file.graph):
            remarks.append(text("form.same_names"))
    if unused := [name for name in files if name not in (str(path), str(paired))]:
        remarks.append(text("form.unused", names=", ".join(unused)))
    menus: dict[str, Any] = {
        name: _menu(menu, is_automatic=chosen.get(name, AUTO) == AUTO)
        for name, menu in file.preview.menus.items()
    }
    if options.get("project"):  # its weights are counts of shared neighbours
        menus.pop("weight", None)
    menus |= {"answers": _answers(file, answers), "names": _is_numbered(file.graph)}
    return OpenedFiles(menus, file, remarks)


def _is_numbered(G: Graph | None) -> bool:
    if G is None:
        return False
    return any(set(G) == set(map(str, range(first, first + len(G)))) for first in (0, 1))


def _with_both_ends(path: Any, options: dict[str, Any]) -> dict[str, Any]:
    """A form has a menu for each end, and the reader may have chosen only one."""
    given = [end for end in ("source", "target") if end in options]
    if len(given) != 1:
        return options
    [end], other = given, "target" if "source" in given else "source"
    menus = open_network(path, **options | {end: None}).preview.menus
    if other not in menus:
        return options
    columns = [menus[other].chosen, menus[end].chosen, *(v for _, v in menus[other].choices)]
    return options | {other: next((c for c in columns if c not in (None, options[end])), None)}


def _menu(menu: Menu, *, is_automatic: bool) -> dict[str, Any]:
    used = [label for label, value in menu.choices if is_automatic and value == menu.chosen]
    label = text("form.automatic.as", choice=used[0]) if used else text("form.automatic")
    return {label: AUTO, **dict(menu.choices)}


def _answers(file: OpenedFile, given: Mapping[str, Any]) -> dict[str, Any]:
    readings = file.error.readings if file.error else ()
    menu = {reading.label: {**given, **reading.options} for reading in readings}
    return menu | ({text("form.ask_again"): {}} if given else {})
