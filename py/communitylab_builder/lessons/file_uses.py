"""Follows file names through a lesson's code, to tell the files it reads from those it makes."""

import ast
import posixpath
import re
import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, product

_READS = re.compile(r"read|load|from|parse", re.IGNORECASE)
_WRITES = re.compile(r"write|save|dump|export|^to_|^(tofile|touch|unlink|remove)$", re.IGNORECASE)
_WRITING_MODE = re.compile(r"[bt]?[wax][bt+]*(:\w+)?")
_JOINS = {"Path", "PurePath", "join", "joinpath", "str", "resolve", "absolute", "abspath"}
_MOST_COMBINATIONS = 1000


class FileUses(ast.NodeVisitor):
    """Goes through `cells` in the order in which they run, and into the functions they call."""

    def __init__(self, cells: Iterable[str], modules: Iterable[str] = ()) -> None:
        #: The paths that are read before anything writes them.
        self.read: set[str] = set()
        self._written: set[str] = set()
        self._variables: dict[str, set[str]] = {}
        self._functions: dict[str, ast.FunctionDef] = {}
        self._uncalled: dict[str, ast.FunctionDef] = {}
        for code in [*modules, *cells]:
            for tree in _parsed(code):
                self.visit(tree)
        while self._uncalled:
            self._enter(self._uncalled.popitem()[1], {})

    def is_output(self, path: str) -> bool:
        """By the file's name alone, since the folder that it is written to may be computed."""
        names = {posixpath.basename(written).casefold() for written in self._written}
        return path not in self.read and posixpath.basename(path).casefold() in names

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self._functions[node.name] = self._uncalled[node.name] = node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> None:
        if node.value:
            self.visit(node.value)
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                self._bind(target, node.value)

    visit_AnnAssign = visit_NamedExpr = visit_Assign

    def visit_For(self, node: ast.For) -> None:
        self._bind(node.target, node.iter)
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        name, receiver = _called(node)
        named = {keyword.arg or "": keyword.value for keyword in node.keywords}
        if function := self._functions.get(name):
            parameters = [each.arg for each in function.args.args if each.arg != "self"]
            self._enter(function, dict(zip(parameters, node.args, strict=False)) | named)
            if not receiver:
                return
        given = self._any_of([*receiver, *node.args, *named.values()])
        paths = {posixpath.normpath(path) for path in given}
        modes = self._any_of([*node.args[:2], *([named["mode"]] if "mode" in named else [])])
        is_read = _READS.search(name) and not _WRITES.search(name)
        if not is_read and (_WRITES.search(name) or any(map(_WRITING_MODE.fullmatch, modes))):
            self._written |= paths
        elif is_read or name.endswith(("open", "File")):
            self.read |= paths - self._written

    def _enter(self, function: ast.FunctionDef, arguments: dict[str, ast.expr]) -> None:
        signature = function.args
        pairs = [
            *zip(reversed(signature.args), reversed(signature.defaults), strict=False),
            *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
        ]
        values = {parameter.arg: default for parameter, default in pairs if default} | arguments
        outside = self._variables, self._functions
        self._variables = self._variables | {name: self._texts(v) for name, v in values.items()}
        # Without itself, so that recursion ends.
        self._functions = {name: f for name, f in self._functions.items() if f is not function}
        self._uncalled.pop(function.name, None)
        self.generic_visit(function)
        self._variables, self._functions = outside

    def _bind(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Tuple):
            values = value.elts if isinstance(value, ast.Tuple) else [value] * len(target.elts)
            for part, its_value in zip(target.elts, values, strict=False):
                self._bind(part, its_value)
        else:
            self._variables[ast.unparse(target)] = self._texts(value)

    def _texts(self, node: ast.expr) -> set[str]:
        """The strings and paths that `node` may stand for, as far as the code spells them out."""
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.Name() | ast.Attribute():
                return self._variables.get(ast.unparse(node), set())
            case ast.Subscript() if ast.unparse(node) in self._variables:
                return self._variables[ast.unparse(node)]
            case ast.Subscript(value) | ast.FormattedValue(value) | ast.Starred(value):
                return self._texts(value)
            case ast.List(parts) | ast.Tuple(parts) | ast.Dict(_, parts) | ast.BoolOp(_, parts):
                return self._any_of(parts)
            case ast.IfExp(_, one, other):
                return self._any_of([one, other])
            case ast.JoinedStr(parts):
                return self._joined(parts, "".join)
            case ast.BinOp(left, ast.Add(), right):
                return self._joined([left, right], "".join)
            case ast.BinOp(left, ast.Div(), right):
                return self._joined([left, right], _as_path)
            case ast.Call():
                name, receiver = _called(node)
                if name in _JOINS:
                    return self._joined([*receiver, *node.args], _as_path)
                if name in ("items", "values", "zip", "enumerate", "sorted"):
                    return self._any_of([*receiver, *node.args])
        return set()

    def _any_of(self, nodes: Iterable[ast.expr]) -> set[str]:
        return {text for node in nodes for text in self._texts(node)}

    def _joined(self, parts: Sequence[ast.expr], join: Callable[[Sequence[str]], str]) -> set[str]:
        choices = product(*(sorted(self._texts(part)) or [""] for part in parts))
        return {join(choice) for choice in islice(choices, _MOST_COMBINATIONS)} - {""}


def _as_path(parts: Sequence[str]) -> str:
    return posixpath.join("", *parts)


def _called(call: ast.Call) -> tuple[str, list[ast.expr]]:
    """The function's name, and the object whose method it is, if any."""
    if isinstance(call.func, ast.Attribute):
        return call.func.attr, [call.func.value]
    return getattr(call.func, "id", ""), []


def _parsed(code: str) -> list[ast.Module]:
    """An exercise with gaps is not Python as a whole, but most of its lines are."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return [ast.parse(code)]
    except (SyntaxError, ValueError):
        lines = [re.sub(r":$", ": pass", line.strip()) for line in code.split("\n")]
        return [tree for line in lines for tree in _parsed(line)] if len(lines) > 1 else []
