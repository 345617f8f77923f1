"""The script and the stylesheet that make `<py-cell>` work."""

import json
from dataclasses import dataclass
from pathlib import Path

from .completions import write_completions
from .desktop import desktop_kit
from .explorer import PAGE_IN_LIBRARY
from .library_wheel import write_library_wheel
from .licences import Bundled, bundled_works
from .npm import bundle
from .output import publish
from .recorder import Recorder
from .runtime.assemble import Runtime
from .styles import stylesheet


@dataclass(frozen=True)
class Assets:
    script: str
    stylesheet: str
    bundled: tuple[Bundled, ...]


def write_assets(out: Path, runtime: Runtime, recorder: Recorder) -> Assets:
    styles = publish(out, "cell.css", stylesheet("cell-parts.css"))
    build_info = {
        "runtime": runtime.manifest,
        "stylesheet": styles,
        "libraryWheel": write_library_wheel(out, {PAGE_IN_LIBRARY: runtime.explorer.page}),
        "explorer": {
            "script": publish(out, "explorer.js", runtime.explorer.script),
            # Not .html, which some hosts add scripts of their own to.
            "page": publish(out, "explorer.txt", runtime.explorer.page),
        },
        "completions": write_completions(out, recorder),
    }
    constants = {
        "BUILD": json.dumps(build_info),
        "DESKTOP": json.dumps(desktop_kit(runtime.wheels)),
    }
    # A classic script in older syntax still runs from file://, and in a browser too old for
    # Python, and can then say what is wrong.
    script = bundle("main.ts", format="iife", target="es2020", define=constants)
    works = bundled_works(runtime.wheels, recorder)
    return Assets(publish(out, "cell.js", script), styles, works)
