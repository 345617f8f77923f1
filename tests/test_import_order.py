"""The library's folders import in one order, and no files import each other in a circle."""

import ast
import graphlib

import pytest

from communitylab_builder.paths import LIBRARY, RUNNER

# A folder may import only from those before it.
FOLDERS = [
    *("messages", "core", "kernels", "engine", "drawing", "detection", "bisection"),
    *("analysis", "reading", "writing", "exploring", "teaching", "forms", "datasets"),
]


def own_imports(package):
    """For each file, the package's files that it imports: anywhere, even only for types."""

    def file_of(path):
        candidates = [path.with_suffix(".py"), path / "__init__.py"]
        return next((candidate for candidate in candidates if candidate.exists()), None)

    graph = {}
    for path in package.rglob("*.py"):
        graph[path] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                source = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                graph[path] |= {
                    file_of(source / name.name) or file_of(source) for name in node.names
                }
    return graph


@pytest.mark.parametrize("package", [LIBRARY, RUNNER], ids=["library", "runner"])
def test_no_files_import_each_other_in_a_circle(package):
    graph = own_imports(package)
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(graph)


def test_a_folder_of_the_library_imports_only_from_earlier_ones():
    def rank(path):
        return [*FOLDERS, "__init__.py"].index(path.relative_to(LIBRARY).parts[0])

    graph = own_imports(LIBRARY)
    assert [(a, b) for a in graph for b in graph[a] if rank(b) > rank(a)] == []
