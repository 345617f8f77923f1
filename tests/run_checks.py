"""`build.py test`: every check. With arguments, only pytest, which gets them."""

import contextlib
import os
import subprocess
import sys

import browsers

from communitylab_builder.npm import node_modules
from communitylab_builder.paths import PROJECT


def python(*arguments):
    return [sys.executable, "-m", *arguments]


def node(program, *arguments):
    return ["node", node_modules() / program, *arguments]


def passes(name, command):
    print(f"\n== {name}", flush=True)
    return subprocess.run(command, cwd=PROJECT).returncode == 0


def main(arguments):
    for program in browsers.INSTALLED:
        # Where one cannot be installed, its tests say so.
        with contextlib.suppress(FileNotFoundError):
            browsers.ensure(program)
    if not passes("build", python("communitylab_builder", "build")):
        return "The site does not build."
    os.environ["COMMUNITYLAB_TEST_DIST"] = str(PROJECT / "dist")
    if arguments:
        return not passes("pytest", python("pytest", *arguments))

    projects = (".", "site/src/worker", "site/src/service-worker")
    checks = {
        "ruff": python("ruff", "check"),
        "ruff format": python("ruff", "format", "--check"),
        "Biome": node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
        "mypy": python("mypy"),
        **{f"tsc {folder}": node("typescript/bin/tsc", "-p", folder) for folder in projects},
        "vitest": node("vitest/vitest.mjs", "run", "--dir", "tests/site"),
        # A third process has work for two cores while the others wait for a browser.
        "pytest": python("pytest", "-q", "-n3", "--dist=loadfile", "--durations=10"),
    }
    failed = [name for name, command in checks.items() if not passes(name, command)]
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
