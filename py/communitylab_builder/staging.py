"""Replacing a built site in one step, so that a failed build leaves the last good one."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import BuildError
from .paths import list_files, remove_tree

#: Lists the files that the build wrote. All others in the folder are the user's.
RECEIPT = ".communitylab.json"
#: The build supplies these where there are none. From then on they are the user's, to change.
SEEDS = ("404.html", ".gitattributes")


def _check_replaceable(out: Path) -> None:
    if out.exists() and not (out / RECEIPT).is_file() and (out.is_file() or any(out.iterdir())):
        raise BuildError(
            f"{out} is not empty, and no build made it, so it was left alone. "
            "Choose a new or empty folder with --out."
        )


def _carry_over_user_files(out: Path, new: Path) -> None:
    """Keep what was added to the last site: a CNAME, a `.git` folder, pages of one's own."""
    built = {Path(name) for name in [RECEIPT, *json.loads((out / RECEIPT).read_bytes())["files"]]}
    built |= {parent for path in built for parent in path.parents}
    for path in out.rglob("*"):
        if path.relative_to(out) in built:
            continue
        target = new / path.relative_to(out)
        if path.is_dir() and not path.is_symlink():
            target.mkdir(parents=True, exist_ok=True)
        elif target.exists() and path.relative_to(out).as_posix() not in SEEDS:
            raise BuildError(f"The build would overwrite your file {path}. Move it away first.")
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, target, follow_symlinks=False)


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """An empty folder to build in, which becomes `out` if the block ends well."""
    out = out.resolve()
    work = out.with_name(f".{out.name}.communitylab")
    new, old = work / "new", work / "old"
    if old.exists() and not out.exists():
        old.rename(out)  # The last build was killed between its two renames.
    _check_replaceable(out)
    remove_tree(work)
    new.mkdir(parents=True)
    try:
        yield new
        files = [name for name in list_files(new) if name not in SEEDS]
        (new / RECEIPT).write_text(json.dumps({"format": 1, "files": files}))
        _check_replaceable(out)
        if (out / RECEIPT).is_file():
            _carry_over_user_files(out, new)
        if out.exists():
            out.rename(old)
        new.rename(out)
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        remove_tree(work)
