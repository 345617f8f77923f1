"""The library alone as a wheel, which the site serves for downloaded scripts and notebooks."""

from collections.abc import Mapping
from importlib.metadata import distribution, requires, version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipInfo

from wheel.wheelfile import WheelFile

from .paths import LIBRARY, read_tree

_VERSION = version("communitylab")
_NAME = f"communitylab-{_VERSION}"
_NEEDS = (
    "chardet",
    "matplotlib",
    "networkx",
    "numpy",
    "python-calamine",
    "scipy",
    "tqdm",
    "wasmtime",
    "xlsxwriter",
)


def library_metadata() -> dict[str, bytes]:
    """The library's `.dist-info` files."""
    needs = [line for line in requires("communitylab") or [] if line.startswith(_NEEDS)]
    metadata = ["Metadata-Version: 2.1", "Name: communitylab", f"Version: {_VERSION}"]
    metadata += [f"Requires-Python: {distribution('communitylab').metadata['Requires-Python']}"]
    metadata += [f"Requires-Dist: {line}" for line in needs]
    tags = ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"]
    return {
        f"{_NAME}.dist-info/{name}": "".join(f"{line}\n" for line in lines).encode()
        for name, lines in {"METADATA": metadata, "WHEEL": tags}.items()
    }


class _TimelessWheel(WheelFile):  # type: ignore[misc]
    """The same library gives the same bytes, so a new build does not download it again."""

    def writestr(self, entry: ZipInfo | str, data: bytes | str) -> None:
        timeless = ZipInfo(entry if isinstance(entry, str) else entry.filename)
        timeless.external_attr = 0o100644 << 16
        super().writestr(timeless, data, ZIP_DEFLATED)


def write_library_wheel(out: Path, built: Mapping[str, bytes]) -> str:
    """Write the wheel with these files added, and return its path within the site."""
    path = f"py/{_NAME}-py3-none-any.whl"
    with _TimelessWheel(out / path, "w") as wheel:
        for name, data in (read_tree(LIBRARY) | dict(built) | library_metadata()).items():
            wheel.writestr(name, data)
    return path
