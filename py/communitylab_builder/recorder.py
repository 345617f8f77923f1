"""Running cells at build time, with the runner and the Pyodide that the page will use."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .cache import cached, digest
from .runtime.assemble import Runtime
from .runtime.node import driver, run_job
from .tools import announce

#: An `OutputEvent` of `site/src/events.ts`.
Event = dict[str, Any]


@dataclass(frozen=True)
class CellRun:
    cell: str
    code: str
    continues: str | None = None


class Recorder:
    """Results are cached by all that they depend on. Safe to call from several threads."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def record(
        self, cells: Sequence[CellRun], *, language: str, files: Mapping[str, Path] = {}
    ) -> list[list[Event]]:
        """Each cell's output, up to and including the first cell that fails."""
        requests = [asdict(cell) | {"language": language} for cell in cells]
        key = digest(
            self._runtime.key,
            driver(),
            requests,
            {name: path.read_bytes() for name, path in files.items()},
        )
        names = f"{', '.join(cell.cell for cell in cells)} ({language})"

        def fill(folder: Path) -> None:
            announce(f"Running {names}")
            job = {
                "kind": "record",
                "root": self._runtime.root,
                "manifest": self._runtime.manifest,
                "requests": requests,
                "files": {name: path.resolve() for name, path in files.items()},
            }
            outputs = run_job(job, failure=f"Python did not finish the cells {names}.")
            (folder / "outputs.json").write_text(json.dumps(outputs))

        return list(json.loads((cached("recordings", key, fill) / "outputs.json").read_bytes()))

    def evaluate(self, code: str, *, uses_library: bool) -> str:
        """All that a script prints. Unless it `uses_library`, it outlasts changes to that."""
        manifest = self._runtime.manifest

        def fill(folder: Path) -> None:
            job = {
                "kind": "evaluate",
                "root": self._runtime.root,
                "manifest": manifest,
                "code": code,
            }
            printed = run_job(job, failure="A script of the builder's failed in Pyodide.")
            (folder / "stdout").write_bytes(printed.encode())

        key = digest(code, manifest["early"], uses_library and manifest["library"])
        return (cached("evaluations", key, fill) / "stdout").read_bytes().decode()
