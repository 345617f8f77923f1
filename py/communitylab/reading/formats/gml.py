"""GML. networkx refuses the repeated edges and the non-ASCII text that real files have."""

import html
import re
from collections.abc import Iterator

from ..errors import check_depth, problem
from ..listing import Attributes, Listing
from ..options import Options
from ..source import Source
from .attributed import Edge, Node, collect

_TOKEN = re.compile(r'\n|#[^\n]*|"[^"]*"|[\[\]"]|[^\s\[\]"]+')
_ENTITY = re.compile(r"&#?\w{1,10};")


def read_gml(source: Source, options: Options) -> Listing:
    return collect("GML", _items(source.text()), options)


def _items(content: str) -> Iterator[Node | Edge]:
    blocks: list[tuple[str, int]] = []  # the open ones: key and line
    fields: dict[str, str] = {}
    key = None
    line = 1
    for match in _TOKEN.finditer(content):
        token = match[0]
        if token == "\n":
            line += 1
        elif token[0] == "#":
            continue
        elif token == '"':
            raise problem("open_quote", line)
        elif key is None and token == "]" and blocks:
            kind, start = blocks.pop()
            if len(blocks) == 1:
                if kind in ("node", "edge"):
                    yield _item(kind, start, fields)
                fields = {}
        elif key is None and (token[0].isalpha() or token[0] == "_"):
            key = token
        elif key is None or token == "]":
            raise problem("unexpected", line, value=token, format="GML")
        else:
            if token == "[":
                blocks.append((key, line))
                check_depth(len(blocks), line)
            elif len(blocks) == 2:
                fields[key] = token
            line += token.count("\n")
            key = None
    if blocks:
        raise problem("open_block", blocks[-1][1], name=blocks[-1][0])


def _item(kind: str, line: int, fields: dict[str, str]) -> Node | Edge:
    def take(key: str) -> str | None:
        return _unquote(fields.pop(key)) if key in fields else None

    if kind == "edge":
        ends = take("source"), take("target")
        return Edge(line, *ends, {key: _unquote(token) for key, token in fields.items()})
    identity = take("id")
    attributes: Attributes = {
        key: _unquote(token) if key in ("label", "name") else _value(token)
        for key, token in fields.items()
    }
    return Node(line, identity, attributes)


def _unquote(token: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), token.strip('"'))


def _value(token: str) -> str | float:
    try:
        return int(token) if token.lstrip("+-").isdecimal() else float(token)
    except ValueError:
        return _unquote(token)
