"""Running a cell's code the way a notebook does.

Pyodide's `CodeRunner` would do the same, but it always dedents the code, and that empties every
line of a long string that holds only spaces or tabs.
"""

import ast
import inspect
import linecache
from typing import Any

from .notebook import redirect_imports
from .source import repaired


async def _evaluate(tree: ast.Module | ast.Expression, path: str, namespace: dict[str, Any]) -> Any:
    mode = "eval" if isinstance(tree, ast.Expression) else "exec"
    code = compile(tree, path, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    result = eval(code, namespace)
    return await result if code.co_flags & inspect.CO_COROUTINE else result


async def execute(code: str, path: str, namespace: dict[str, Any]) -> Any:
    """Run `code`. The result is its last expression, unless a semicolon follows that."""
    source = repaired(code)
    lines = source.split("\n")
    # With no modification time, the entry is never checked against a file.
    linecache.cache[path] = (len(source), None, [f"{line}\n" for line in lines], path)
    tree = ast.parse(source, path)
    redirect_imports(tree)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or _ends_with_semicolon(last, lines):
        return await _evaluate(tree, path, namespace)
    await _evaluate(ast.Module(tree.body[:-1], []), path, namespace)
    return await _evaluate(ast.Expression(last.value), path, namespace)


def _ends_with_semicolon(statement: ast.stmt, lines: list[str]) -> bool:
    last_line = lines[(statement.end_lineno or statement.lineno) - 1]
    return last_line.encode()[statement.end_col_offset :].lstrip().startswith(b";")
