"""What the page needs in order to write a script or a notebook that gives what the page gave."""

import inspect
import textwrap
import zipfile
from collections.abc import Sequence
from pathlib import Path

from packaging.specifiers import SpecifierSet

from communitylab.drawing.style import CJK_FONTS
from communitylab_runner.execution import source

from ..runtime.extras import distribution

#: The oldest that the library runs on is 3.11.
_PYTHONS = [f"3.{minor}" for minor in range(11, 30)]


def desktop_kit(wheels: Sequence[Path]) -> dict[str, object]:
    """`Kit` in `site/src/cell/core/desktop-kit.ts`, for a site that carries these wheels."""
    helpers = sorted(Path(__file__).with_name("helpers").glob("[!_]*.py"))
    texts = {path.stem: path.read_text("utf-8").strip() for path in helpers}
    texts["run_cell"] += f"\n\n\n{_mend()}"
    return {
        "helpers": texts,
        "packages": {module: _pin(wheel) for wheel in wheels for module in _modules(wheel)},
        "fonts": CJK_FONTS,
    }


def _mend() -> str:
    """The runner's own reading of magics and pasted code, with its names kept to itself."""
    body = textwrap.indent(f"{inspect.getsource(source)}\n\nreturn repaired(code)", "    ")
    return f"def _mend(code):\n{body}".replace("\n\n\n", "\n\n")


def _modules(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as opened:
        names = {name.split("/")[0].removesuffix(".py") for name in opened.namelist()}
    return sorted(name for name in names if name.isidentifier() and name != "micropip")


def _pin(wheel: Path) -> dict[str, str]:
    package = distribution(wheel)
    pythons = SpecifierSet(str(package.metadata.json.get("requires_python", "")))
    oldest = next(iter(pythons.filter(_PYTHONS)))
    return {"name": package.name, "version": package.version, "python": oldest}
