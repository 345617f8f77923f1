"""The user's cache: folders that are made once, and are either whole or absent."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from .paths import remove_tree


def digest(*parts: object) -> str:
    """A key for values whose `repr` is their content: strings, bytes and containers of them."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def cache_root() -> Path:
    chosen = os.environ.get("COMMUNITYLAB_CACHE")
    return Path(chosen).resolve() if chosen else user_cache_path("communitylab", appauthor=False)


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder for `key`, which `fill` writes if no earlier build has."""
    folder = cache_root() / kind / key
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{key}.lock")):
        if not folder.is_dir():
            draft = folder.with_name(f"{key}.draft")
            remove_tree(draft)
            draft.mkdir()
            try:
                fill(draft)
                draft.rename(folder)
            finally:
                remove_tree(draft)
    return folder
