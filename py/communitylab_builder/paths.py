"""Where the builder's own files are, in a checkout or in an installed package."""

import contextlib
import shutil
import stat
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

INSTALLED = (_PACKAGE / "data").is_dir()
#: The folder that holds `site/`, `package.json` and its lock.
PROJECT = _PACKAGE / "data" if INSTALLED else _PACKAGE.parent.parent
SITE = PROJECT / "site"
LIBRARY = _PACKAGE.parent / "communitylab"
RUNNER = _PACKAGE.parent / "communitylab_runner"


def remove_tree(folder: Path) -> None:
    """As far as it can. Windows deletes no read-only file, and git makes its objects so."""
    for path in folder.rglob("*"):
        with contextlib.suppress(OSError):
            mode = path.lstat().st_mode
            if not stat.S_ISLNK(mode) and not mode & stat.S_IWRITE:
                path.chmod(mode | stat.S_IWRITE)
    shutil.rmtree(folder, ignore_errors=True)


def list_files(folder: Path) -> list[str]:
    """Every file below `folder`, by its path from there."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def read_tree(folder: Path) -> dict[str, bytes]:
    """The files of a source folder, by their path from its parent."""
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in path.parts
    }
