#!/usr/bin/env python3
"""Set up `.venv`, then hand over.

python3 build.py [build]   write dist/
python3 build.py serve     build, serve, and build again on a change
python3 build.py test      run every check
python3 build.py bench     run the benchmarks
"""

import os
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEVELOPMENT = {"test": "tests/run_checks.py", "bench": "tests/bench/run.py"}
EXTRAS = {"test": "[kernels,dev]", "bench": "[kernels,dev,bench]"}


def set_up(extra: str) -> None:
    """Install the project, unless this `pyproject.toml` in this folder already is."""
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("• Installing Python packages into .venv", file=sys.stderr, flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        subprocess.run([PYTHON, "-m", "pip", "install", "-qe", f".{extra}"], cwd=ROOT, check=True)
    except subprocess.CalledProcessError:
        sys.exit(
            "Setting up .venv failed. Check the connection, and that Python's venv module is "
            "installed (python3-venv on Debian and Ubuntu); then run the command again."
        )
    stamp.write_bytes(wanted)


def main() -> NoReturn:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Community Lab needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        sys.exit()
    command = arguments.pop(0) if arguments and arguments[0][:1] != "-" else "build"
    set_up(EXTRAS.get(command, "[kernels]"))
    if command in DEVELOPMENT:
        program = [str(ROOT / DEVELOPMENT[command])]
    else:
        program = ["-m", "communitylab_builder", command, f"--out={ROOT / 'dist'}"]
    if os.name == "nt":  # Its `exec` would return to the prompt at once.
        sys.exit(subprocess.call([PYTHON, *program, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *program, *arguments])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
