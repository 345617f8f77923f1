"""The slow, cached part of the runtime: Pyodide with the bundled wheels, and each extra wheel."""

import json
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from ..cache import cached, digest
from ..paths import RUNNER, list_files
from ..tools import announce
from . import scenes
from .archive import QUICK, SMALLEST, Asset, pack, write_zstd
from .bytecode import compile_tree
from .fonts import write_fonts
from .grouping import Group, group_files, is_shared_library
from .node import run_job
from .pins import SITE_PACKAGES, STDLIB
from .wheels import pyodide_file, pyodide_version

_RECIPE = ("archive", "bytecode", "fonts", "grouping", "layers", "scenes")
# A module names the libraries that it links to in its first section.
_LINK_SECTION_BYTES = 4096


class Archive(TypedDict):
    """`Archive` in `site/src/worker/file-system.ts`."""

    asset: Asset
    #: The addresses of the archives to unpack with this one.
    needs: list[str]
    files: list[tuple[str, int]]


class Layer(TypedDict):
    core: dict[str, Asset]
    archives: list[Archive]


def _read_files(tree: Path) -> dict[str, bytes]:
    return {name: (tree / name).read_bytes() for name in list_files(tree)}


def _unzip(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder, [name for name in opened.namelist() if not name.endswith(".pyd")])


def _first_scenes(tree: Path) -> dict[str, str]:
    """For each file that a scene opens, the first scene to do so; "boot" comes before them."""
    code = scenes.EARLY | scenes.LATER
    job = {"kind": "trace", "tree": tree, "stdlib": STDLIB, "scenes": code}
    return dict(run_job(job, failure="Pyodide could not run the bundled packages."))


def _write_archives(
    folder: Path, files: Mapping[str, bytes], first_scene: Mapping[str, str]
) -> list[Archive]:
    groups = dict(sorted(group_files(files, first_scene).items()))

    def write(group: Group) -> Asset:
        waited_for = group.part == "start" or group.part.endswith(".ttf")
        level = SMALLEST if waited_for else QUICK
        name = group.part if group.part.startswith(group.label) else f"{group.label}-{group.part}"
        return {**write_zstd(folder, name, pack(groups[group]), level=level), "label": group.label}

    with ThreadPoolExecutor() as pool:
        assets = dict(zip(groups, pool.map(write, groups), strict=True))
    libraries = {
        name.rpartition("/")[2].encode(): assets[group]["url"]
        for group, members in groups.items()
        for name in filter(is_shared_library, members)
    }

    def needs(members: Mapping[str, bytes]) -> list[str]:
        heads = [
            data[:_LINK_SECTION_BYTES] for name, data in members.items() if name.endswith(".so")
        ]
        return [url for library, url in libraries.items() if any(library in h for h in heads)]

    return [
        {
            "asset": assets[group],
            "needs": needs(members),
            "files": [(name, len(data)) for name, data in members.items()],
        }
        for group, members in groups.items()
    ]


def _layer(key: object, make: Callable[[Path, Path], Layer]) -> Path:
    """A cached folder with `layer.json` and `runtime/`. `make` gets it, and a scratch tree."""

    def fill(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as tree:
            (folder / "layer.json").write_text(json.dumps(make(folder, Path(tree))))

    recipe = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in _RECIPE]
    recipe.append((RUNNER / "patches" / "chinese_fonts.py").read_bytes())
    return cached("layers", digest(key, pyodide_version(), recipe), fill)


def base_layer(wheels: Sequence[Path]) -> Path:
    def make(folder: Path, tree: Path) -> Layer:
        announce("Compiling Python and its packages (once; a minute or two)")
        _unzip(pyodide_file("python_stdlib.zip"), tree / STDLIB)
        for wheel in wheels:
            _unzip(wheel, tree / SITE_PACKAGES)
        with ThreadPoolExecutor() as pool:
            fonts = pool.submit(write_fonts, tree)
            compile_tree(tree)
            fonts.result()
        announce("Packing them")
        first_scene = _first_scenes(tree)
        files = _read_files(tree)
        boot = {name: files.pop(name) for name in list(files) if first_scene.get(name) == "boot"}
        boot["pyodide-lock.json"] = pyodide_file("pyodide-lock.json").read_bytes()
        core = {
            "wasm": write_zstd(
                folder, "python-wasm", pyodide_file("pyodide.asm.wasm").read_bytes()
            ),
            "glue": write_zstd(folder, "python-glue", pyodide_file("pyodide.asm.mjs").read_bytes()),
            "boot": write_zstd(folder, "python-boot", pack(boot)),
        }
        return {"core": core, "archives": _write_archives(folder, files, first_scene)}

    # A cached wheel's folder is named by its hash.
    return _layer([wheel.parent.name for wheel in wheels], make)


def extra_layer(wheel: Path) -> Path:
    def make(folder: Path, tree: Path) -> Layer:
        announce(f"Compiling {wheel.name}")
        _unzip(wheel, tree / SITE_PACKAGES)
        compile_tree(tree)
        return {"core": {}, "archives": _write_archives(folder, _read_files(tree), {})}

    return _layer(wheel.read_bytes(), make)


def read_layer(folder: Path) -> Layer:
    layer: Layer = json.loads((folder / "layer.json").read_bytes())
    return layer
