"""Imports run one way: builder -> runner, builder -> library, and never back."""

import ast
import sys

import pytest

from communitylab_builder.paths import LIBRARY, RUNNER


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
