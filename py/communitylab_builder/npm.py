"""The npm packages, and bundling with esbuild."""

import json
import shutil
from functools import cache
from pathlib import Path

from filelock import FileLock

from .cache import cached, digest
from .errors import BuildError
from .paths import INSTALLED, PROJECT, SITE
from .tools import announce, run

_MANIFESTS = ("package.json", "package-lock.json")
_OLDEST_NODE = 20

# The Node API works alike on every system; esbuild's `bin` is a script on some, a binary on others.
_BUNDLE = """
const options = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
require("esbuild").build(options).then(
  (result) => process.stdout.write(result.outputFiles[0].contents),
  () => { process.exitCode = 1; },
);
"""


def _install(folder: Path, *options: str) -> None:
    found = run(["node", "--version"], failure="Node.js does not start. Install it again.").strip()
    if int(found.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {found} is too old. Install version {_OLDEST_NODE} or later.")
    announce("Installing npm packages")
    run(
        ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", *options],
        cwd=folder,
        failure="npm could not install the packages. Check the connection, and try again.",
    )


def _install_copy(folder: Path) -> None:
    for name in _MANIFESTS:
        shutil.copyfile(PROJECT / name, folder / name)
    _install(folder, "--omit=dev")


@cache
def node_modules() -> Path:
    """The locked packages: in the checkout, or in the user's cache for an installed builder."""
    key = digest((PROJECT / "package-lock.json").read_bytes())
    if INSTALLED:
        return cached("npm", key, _install_copy) / "node_modules"
    modules = PROJECT / "node_modules"
    stamp = modules / ".communitylab-lock"
    with FileLock(PROJECT / ".npm.lock"):
        if not (stamp.is_file() and stamp.read_text() == key):
            _install(PROJECT, "--include=dev")
            stamp.write_text(key)
    return modules


def bundle(entry: str, **options: object) -> bytes:
    """`site/src/<entry>` and all that it imports, as one file."""
    modules = node_modules()
    defaults = {
        "entryPoints": [str(SITE / "src" / entry)],
        "nodePaths": [str(modules)],
        "bundle": True,
        "minify": True,
        "write": False,
        "charset": "utf8",
        "legalComments": "none",
        "tsconfigRaw": {"compilerOptions": {"strict": True}},
    }
    script = run(
        ["node", "-e", _BUNDLE],
        cwd=modules.parent,
        stdin=json.dumps(defaults | options),
        failure=f"{entry} could not be bundled.",
    )
    return script.encode()
