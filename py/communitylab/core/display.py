"""Showing an object as typed blocks, which a cell's page and a desktop notebook both can draw."""

from __future__ import annotations

from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from itertools import islice
from typing import Any

#: Plain data for JSON. Its "type" is "prose", "table", "picture" or a kind of its own, which
#: carries the blocks that stand in for it under "still".
Block = dict[str, Any]

_STILL_ROWS = 60


class Shown(ABC):
    """Something with a richer form than its text."""

    @abstractmethod
    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        """What to show. With `still`, the reader may have no JavaScript."""

    def _repr_html_(self) -> str:
        return as_html(self._repr_blocks_(still=True))


class Prose(str, Shown):
    """Text for a manuscript. A `str`, which a cell shows as a paragraph with a Copy button."""

    __repr__ = str.__str__

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        return [prose_block(str(self), copy=True)]


def prose_block(text: str, *, copy: bool = False) -> Block:
    """Sentences, which wrap to the page's width. Each line is a paragraph."""
    return {"type": "prose", "text": text, "copy": copy}


def picture_block(data: bytes, mime: str, *, width: int, height: int, alt: str) -> Block:
    """A PNG or SVG image, with its size in CSS pixels."""
    fields = {"mime": mime, "width": width, "height": height, "alt": alt}
    return {"type": "picture", "data": b64encode(data).decode(), **fields}


def as_html(blocks: Iterable[Block]) -> str:
    """Blocks as HTML that needs no script, with all text escaped."""
    return "".join(map(_html, blocks))


def _html(block: Block) -> str:
    match block["type"]:
        case "prose":
            return "".join(f"<p>{escape(line)}</p>" for line in block["text"].splitlines())
        case "table":
            return _table_html(block)
        case "picture":
            source = block.get("url") or f"data:{block['mime']};base64,{block['data']}"
            fields = {"src": source} | {name: block[name] for name in ("width", "height", "alt")}
            written = " ".join(f'{name}="{escape(str(value))}"' for name, value in fields.items())
            return f"<figure><img {written}></figure>"
    return as_html(block.get("still", ()))


def _table_html(table: Block) -> str:
    columns = [column for column in table["columns"] if not column.get("long")]

    def row(tag: str, cells: Iterable[object]) -> str:
        written = (
            f'<{tag} style="text-align: {column["align"]}">{escape(_text(cell))}</{tag}>'
            for column, cell in zip(columns, cells, strict=True)
        )
        return f"<tr>{''.join(written)}</tr>"

    head = row("th", [column["name"] for column in columns])
    texts = zip(*(column.get("text", column["values"]) for column in columns), strict=True)
    body = [row("td", cells) for cells in islice(texts, _STILL_ROWS)]
    if len(body) < table["rows"]:
        body.append(f'<tr><td colspan="{len(columns)}">… ({table["rows"]:,})</td></tr>')
    return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def _text(value: object) -> str:
    return "" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)
