"""Writing the runtime into the site: the cached layers, the library, the runner and the worker."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from packaging.utils import canonicalize_name

from ..cache import cached, digest
from ..explorer import PAGE_IN_LIBRARY, ExplorerFiles, bundle_explorer
from ..library_wheel import library_metadata
from ..npm import bundle
from ..output import publish
from ..paths import LIBRARY, RUNNER, list_files, read_tree
from .archive import QUICK, Asset, compressed, pack, write_plain, write_zstd
from .bytecode import compile_tree
from .extras import distribution, extra_wheels
from .layers import Archive, base_layer, extra_layer, read_layer
from .node import driver
from .pins import SITE_PACKAGES
from .scenes import EARLY
from .wheels import bundled_wheels, pyodide_cdn, pyodide_version

#: The oldest that `site/src/python/support.ts` lets through.
_BROWSERS = ["chrome112", "firefox121", "safari16.4"]


class Manifest(TypedDict):
    """`RuntimeManifest` in `site/src/python/protocol.ts`."""

    worker: Asset
    wasm: Asset
    glue: Asset
    boot: Asset
    runner: Asset
    library: Asset
    early: list[Asset]


@dataclass(frozen=True)
class Runtime:
    #: The site that the manifest's addresses are relative to.
    root: Path
    manifest: Manifest
    wheels: list[Path]
    explorer: ExplorerFiles
    #: Changes with all that a cell's output can depend on, which the explorer's look is not.
    key: str


def _bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Bytecode that Python uses only if the source beside it is the one that it was made from."""

    def fill(tree: Path) -> None:
        for name, data in sources.items():
            publish(tree / SITE_PACKAGES, name, data)
        compile_tree(tree, check_source=True)

    tree = cached("compiled", digest(sources, pyodide_version(), driver()), fill)
    return {name: (tree / name).read_bytes() for name in list_files(tree) if name.endswith(".pyc")}


def _installed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{SITE_PACKAGES}/{name}": data for name, data in files.items()}


def _write_library(out: Path, files: Mapping[str, bytes]) -> Asset:
    """Each module for people to read, and all as one archive for Python, to save 200 requests."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    for name, data in sources.items():
        publish(out, f"py/{name}", data)
    whole = pack(_installed(files) | _bytecode(sources))
    folder = cached(
        "library", digest(whole), lambda new: (new / "zstd").write_bytes(compressed(whole))
    )
    return {
        **write_plain(out, "communitylab", (folder / "zstd").read_bytes(), within="py"),
        "zstd": True,
    }


def _on_first_use(out: Path, label: str, name: str, data: bytes) -> Archive:
    path = f"{SITE_PACKAGES}/{name}"
    asset = write_zstd(out, label, pack({path: data}), level=QUICK)
    return {"asset": {**asset, "label": label}, "needs": [], "files": [(path, len(data))]}


def write_runtime(out: Path, packages: Mapping[str, object] = {}) -> Runtime:
    """Write `runtime/` and the library in `py/`. `packages` are as for `extra_wheels`."""
    bundled = bundled_wheels()
    extras = extra_wheels(packages, bundled)
    folders = [base_layer(bundled), *map(extra_layer, extras)]
    for folder in folders:
        shutil.copytree(folder / "runtime", out / "runtime", dirs_exist_ok=True)
    layers = [read_layer(folder) for folder in folders]
    archives = [archive for layer in layers for archive in layer["archives"]]

    library, runner = read_tree(LIBRARY), read_tree(RUNNER)
    del library["communitylab/py.typed"]
    datasets = {name: library.pop(name) for name in list(library) if name.endswith(".tsv")}
    archives += [_on_first_use(out, Path(name).stem, name, data) for name, data in datasets.items()]
    # The metadata tells micropip that the library is installed, so it never looks for it on PyPI.
    files = _installed(runner | library_metadata())
    index = {
        "sitePackages": SITE_PACKAGES,
        "packageCdn": pyodide_cdn(),
        "packages": [canonicalize_name(distribution(wheel).name) for wheel in bundled + extras],
        "archives": archives,
    }
    contents = digest(files, index)
    explorer = bundle_explorer()
    archives.append(_on_first_use(out, "explorer", PAGE_IN_LIBRARY, explorer.page))
    files["index.json"] = json.dumps(index, separators=(",", ":")).encode()
    files |= _bytecode(runner)

    worker = bundle("worker/worker.ts", format="esm", external=["node:*", "ws"], target=_BROWSERS)
    core = layers[0]["core"]
    starts = {a["asset"]["label"]: a["asset"] for a in archives if "-start." in a["asset"]["url"]}
    manifest: Manifest = {
        "worker": write_plain(out, "worker", worker),
        "wasm": core["wasm"],
        "glue": core["glue"],
        "boot": core["boot"],
        "runner": write_zstd(out, "runner", pack(files), level=QUICK),
        "library": _write_library(out, library),
        "early": [starts[label] for label in EARLY],
    }
    key = digest({**manifest, "runner": contents})
    return Runtime(out, manifest, bundled + extras, explorer, key)
