"""Makes links of bare addresses, as Jupyter does."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# Chinese text follows an address without a space, so it belongs to one only after / = or #.
_PART = r"[A-Za-z0-9/=#&%+~@$_*-]|(?<=[/=#])\w+|\([\w%,.-]*\)"
_ADDRESS = re.compile(
    rf"(?<![A-Za-z0-9/.])(?:(?:https?://|(?P<www>www\.))(?:[.,:;!?]*(?:{_PART}))+"
    r"|(?P<mail>[A-Za-z0-9._+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}))"
)


def autolinks_plugin(parser: MarkdownIt) -> None:
    def link_addresses(state: StateCore) -> None:
        for token in state.tokens:
            if token.children:
                token.children = list(_linked(token.children, parser))

    parser.core.ruler.push("autolinks", link_addresses)


def _linked(tokens: list[Token], parser: MarkdownIt) -> Iterator[Token]:
    is_in_link = False
    for token in tokens:
        if token.type.startswith("link_"):
            is_in_link = token.type == "link_open"
        elif token.type == "html_inline" and re.match(r"</?(a|code)\b", token.content, re.I):
            is_in_link = not token.content.startswith("</")
        if token.type != "text" or is_in_link:
            yield token
            continue
        start = 0
        for found in _ADDRESS.finditer(token.content):
            scheme = "mailto:" if found["mail"] else "http://" if found["www"] else ""
            yield Token("text", "", 0, content=token.content[start : found.start()])
            yield Token("link_open", "a", 1, {"href": parser.normalizeLink(scheme + found[0])})
            yield Token("text", "", 0, content=found[0])
            yield Token("link_close", "a", -1)
            start = found.end()
        yield token.copy(content=token.content[start:])
