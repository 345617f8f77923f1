"""Imports run one way: builder -> runner, builder -> library, and never back.

Other packages' private names are used only where the manual says.
"""

import ast
import re
import sys

import pytest

from communitylab_builder.paths import LIBRARY, PROJECT, RUNNER

# Python documents these, in spite of their underscore.
DOCUMENTED = {"_asdict", "_fields", "_make", "_replace", "_getframe"}


def imported_packages(folder):
    names = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    return {name.split(".")[0] for name in names} - sys.stdlib_module_names - {folder.name}


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        (
            LIBRARY,
            {
                "chardet",
                "matplotlib",
                "networkx",
                "numpy",
                "python_calamine",
                "scipy",
                "tqdm",
                "wasmtime",
                "xlsxwriter",
            },
        ),
        (RUNNER, {"matplotlib", "numpy", "PIL", "js", "pyodide"}),
    ],
    ids=["library", "runner"],
)
def test_a_package_imports_only_what_it_may(folder, allowed):
    assert imported_packages(folder) == allowed


def names_in(path):
    """Those that the file defines, and those that it takes from an object or a module."""
    defined, taken = set(), set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case (
                ast.FunctionDef(name)
                | ast.AsyncFunctionDef(name)
                | ast.ClassDef(name)
                | ast.Name(name, ast.Store())
                | ast.Attribute(ast.Name("self"), name, ast.Store())
            ):
                defined.add(name)
            case (
                ast.Attribute(_, name)
                | ast.alias(name)
                | ast.ImportFrom(str(name))
                | ast.Call(ast.Name("getattr" | "setattr"), [_, ast.Constant(name), *_])
            ):
                taken.update(name.split("."))
    return defined, {name for name in taken if re.fullmatch(r"_[A-Za-z]\w*(?<!_)", name)}


def test_the_manual_lists_every_file_that_uses_another_packages_private_names():
    users = set()
    for package in LIBRARY.parent.glob("communitylab*"):
        files = {path: names_in(path) for path in package.rglob("*.py")}
        own = DOCUMENTED.union(*(defined for defined, _ in files.values()))
        users |= {path for path, (_, taken) in files.items() if taken - own}
    section = (PROJECT / "docs/architecture.md").read_text("utf-8").split("private names\n")[1]
    listed = re.findall(r"^\| `(communitylab\S+)`", section.partition("\n## ")[0], re.MULTILINE)
    assert users == {LIBRARY.parent / name for name in listed}
