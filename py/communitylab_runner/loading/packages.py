"""Carrying what micropip installs over to the Python that replaces this one."""

import functools
import importlib
import io
import re
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

_NAMED = re.compile(r"([\w.-]+)(?<!\.whl)\s*(?:[\[<>=!~][^;]*)?")


def _site_packages() -> Path:
    return Path(sysconfig.get_path("purelib"))


def _zipped(new_metadata: set[Path]) -> bytes:
    import zipfile
    from importlib.metadata import PathDistribution

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
        for folder in new_metadata:
            for name in PathDistribution(folder).files or []:
                if ".." not in name.parts:
                    archive.write(_site_packages() / name, name)
    return file.getvalue()


def listed_requirements(text: str) -> dict[int, str]:
    """The packages of a requirements file, by the number of their line."""
    lines = (line.partition("#")[0].strip() for line in text.split("\n"))
    return {number: line for number, line in enumerate(lines, start=1) if line}


def watch_installs(micropip: Any, keep: Callable[[bytes], None]) -> None:
    """Hand each installation to `keep` at once: the same run may go on to be stopped."""
    from importlib.metadata import distributions

    install = micropip.install

    @functools.wraps(install)
    async def install_and_keep(
        requirements: Any, *arguments: Any, requirement_files: Iterable[str] = (), **options: Any
    ) -> None:
        for name in requirement_files:
            listed = listed_requirements(Path(name).read_text("utf-8-sig"))
            requirements = [*requirements, *listed.values()]
        before = set(_site_packages().glob("*.dist-info"))
        await install(requirements, *arguments, **options)
        if new_metadata := set(_site_packages().glob("*.dist-info")) - before:
            keep(_zipped(new_metadata))
        # When a package from Pyodide's CDN does not arrive, micropip prints that and carries on.
        wanted = [requirements] if isinstance(requirements, str) else requirements
        for named in filter(None, map(_NAMED.fullmatch, wanted)):
            if not (any(distributions(name=named[1])) or named[1] in micropip.list()):
                raise ValueError(f"Can't fetch {named[1]}")

    micropip.install = install_and_keep


def restore(data: bytes) -> None:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.extractall(_site_packages())
    importlib.invalidate_caches()
