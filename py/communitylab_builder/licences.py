"""What the site carries of other people's work, and on which terms."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .npm import node_modules
from .paths import LIBRARY, PROJECT
from .recorder import Recorder
from .runtime.extras import distribution
from .runtime.fonts import FONT_PACKAGE
from .runtime.pins import PYTHON_VERSION

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)
# Installed for the build, but never sent to a browser.
_BUILD_ONLY = re.compile(r"esbuild|@types/|/ws$")
_LONGEST_NAME = 60
_DATA = {
    "brain": ("Human Connectome Project (BrainSpace)", "HCP Open Access terms, BSD-3-Clause"),
    "celegans": ("C. elegans connectome (OpenWorm)", "MIT"),
    "complexes": ("Gene Ontology complexes", "CC-BY-4.0, Artistic-2.0"),
    "proteins": ("Human protein interactions (ANAT, scNET)", "BSD-3-Clause, MIT, CC-BY-4.0"),
}


@dataclass(frozen=True)
class Bundled:
    name: str
    version: str
    licence: str
    text: str


def _of_wheel(wheel: Path) -> Bundled:
    package = distribution(wheel)
    fields = package.metadata.json
    classified = [c.split(" :: ")[-1] for c in fields.get("classifier", []) if "License ::" in c]
    stated = str(fields.get("license", ""))
    short = stated if len(stated) < _LONGEST_NAME else ""
    with zipfile.ZipFile(wheel) as opened:
        names = [n for n in opened.namelist() if _LICENCE_FILE.search(n) and not n.endswith(".py")]
        texts = dict.fromkeys(opened.read(name).decode(errors="replace") for name in names)
    licence = str(fields.get("license_expression", "")) or ", ".join(classified) or short
    return Bundled(package.name, package.version, licence, "\n\n".join(texts) or stated)


def _of_npm() -> Iterator[Bundled]:
    lock = json.loads((PROJECT / "package-lock.json").read_bytes())["packages"]
    for path, entry in lock.items():
        if not path or entry.get("dev") or _BUILD_ONLY.search(path):
            continue
        folder = node_modules().parent / path
        name = path.rpartition("node_modules/")[2]
        if name == FONT_PACKAGE:
            text = (folder / "LICENSE_FONT").read_text("utf-8")
            yield Bundled("Noto Sans SC", entry["version"], "OFL-1.1", text)
            continue
        texts = [
            f.read_text("utf-8") for f in sorted(folder.iterdir()) if _LICENCE_FILE.match(f.name)
        ]
        text = "\n\n".join(texts) or f"https://spdx.org/licenses/{entry['license']}.html"
        yield Bundled(name, entry["version"], entry["license"], text)


def _of_data(file: Path) -> Bundled:
    name, licence = _DATA[file.stem]
    lines = file.read_text("utf-8").splitlines()
    notice = "\n".join(line[2:] for line in lines if line.startswith("#"))
    return Bundled(name, "", licence, notice)


def bundled_works(wheels: Iterable[Path], recorder: Recorder) -> tuple[Bundled, ...]:
    notice = recorder.evaluate("import sys; print(sys.copyright)", uses_library=False)
    terms = f"https://docs.python.org/{PYTHON_VERSION}/license.html"
    python = Bundled("Python", PYTHON_VERSION, "PSF-2.0", f"{notice}\n{terms}")
    data = map(_of_data, (LIBRARY / "datasets").glob("*.tsv"))
    works = [python, *data, *map(_of_wheel, wheels), *_of_npm()]
    return tuple(sorted(works, key=lambda work: work.name.lower().lstrip("@")))
