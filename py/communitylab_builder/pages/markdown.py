"""Markdown as HTML, with formulas, highlighted code and anchors."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape, unescape
from itertools import count, groupby, pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_cjk_friendly import cjk_friendly
from mdit_py_plugins.tasklists import tasklists_plugin

from ..lessons import Cell, Place, Prose
from .autolinks import autolinks_plugin
from .formulas import Formulas, formulas_plugin
from .highlight import highlight

_PARSER = (
    MarkdownIt("commonmark", {"typographer": True})
    .enable(["table", "strikethrough", "smartquotes"])
    .use(formulas_plugin)
    .use(tasklists_plugin)
    .use(cjk_friendly)
    .use(autolinks_plugin)
)
_ADDRESS = re.compile(
    r"""(<(?:a|img|audio|video|source|iframe|embed)\b[^>]*?\s(?:href|src)\s*=\s*)"""
    r"""(["'])?((?(2).*?|[^\s>]+))(?(2)\2)""",
    re.IGNORECASE,
)

# Gives the address to write for one that the prose has at that place.
Resolver = Callable[[str, Prose, Place], str]


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    html: Markup


@dataclass(frozen=True)
class Article:
    title: Markup | None
    summary: Markup | None
    headings: list[Heading]
    # Without the title and the summary.
    body: list[Markup | Cell]


def render_article(blocks: Sequence[Prose | Cell], resolve: Resolver) -> Article:
    pieces = [block for block in blocks if isinstance(block, Prose)]
    # A link may be defined in a later piece than the one that uses it.
    definitions: dict[str, object] = {}
    for prose in pieces:
        _PARSER.block.parse(prose.markdown, _PARSER, definitions, [])
    formulas = Formulas()
    tokens = []
    for block in blocks:
        if isinstance(block, Prose):
            tokens += _parse(block, definitions, resolve, formulas)
        else:
            tokens.append(Token("cell", "", 0, meta={"cell": block}))
    links = [leaf for token in tokens for leaf in token.children or [] if "href" in leaf.attrs]
    opening = _pop_opening(tokens)
    cell_ids = {block.id for block in blocks if isinstance(block, Cell)}
    headings = _anchor_headings(tokens, {"page-content", *cell_ids})
    _point_at_headings(links, {heading.id for heading in headings})
    title, summary = (_html([token]) if token else None for token in opening)
    body: list[Markup | Cell] = []
    for is_cell, group in groupby(tokens, key=lambda token: token.type == "cell"):
        run = list(group)
        body += [token.meta["cell"] for token in run] if is_cell else [_html(run)]
    return Article(title, summary, headings, body)


def render_prose(prose: Prose, resolve: Resolver) -> Markup:
    return _html(_parse(prose, {}, resolve, Formulas()))


def render_inline(markdown: str) -> Markup:
    return Markup(_PARSER.renderInline(markdown))


def _parse(
    prose: Prose, definitions: dict[str, object], resolve: Resolver, formulas: Formulas
) -> list[Token]:
    tokens = _PARSER.parse(formulas.lift(prose), definitions)
    for opening, inline, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if opening.type == "paragraph_open" and formulas.stands_alone(inline.content):
            opening.type = closing.type = "text"  # which is empty
    place = prose.place
    for token in tokens:
        place = prose.place.down(token.map[0]) if token.map else place
        inner = place
        for leaf in token.children or [token]:
            lines = leaf.content.count("\n") + leaf.type.endswith("break")
            _prepare(leaf, prose, inner, resolve, formulas)
            inner = inner.down(lines)
    return tokens


def _prepare(
    token: Token, prose: Prose, place: Place, resolve: Resolver, formulas: Formulas
) -> None:
    """Resolves the token's addresses, and turns it into HTML if the parser's own will not do."""

    def resolved(found: re.Match[str]) -> str:
        line = place.down(found.string.count("\n", 0, found.start(3)))
        return f'{found[1]}"{escape(resolve(unescape(found[3]), prose, line))}"'

    for attribute in {"href", "src"} & set(token.attrs):
        token.attrs[attribute] = resolve(str(token.attrs[attribute]), prose, place)
    if "title" in token.attrs:
        token.attrs["title"] = formulas.as_written(str(token.attrs["title"]))
    if token.type == "image":
        for part in token.children or []:
            part.type, part.content = "text", formulas.as_written(part.content)
    if token.type in ("html_block", "html_inline", "formula"):
        html = formulas.as_mathml(_ADDRESS.sub(resolved, token.content.replace(r"\$", "$")))
    elif token.type in ("fence", "code_block"):
        code = formulas.as_written(token.content).removesuffix("\n")
        code = highlight(code, token.info.strip().partition(" ")[0])
        html = f'<pre class="code" tabindex="0"><code>{code}</code></pre>\n'
    # Whatever may scroll sideways on a phone must be within the keyboard's reach.
    elif token.type == "table_open":
        html = '<div class="table" tabindex="0"><table>\n'
    elif token.type == "table_close":
        html = "</table></div>\n"
    else:
        return
    token.type, token.content = "html_inline", html


def _pop_opening(tokens: list[Token]) -> tuple[Token | None, Token | None]:
    """Takes out the title, and as the summary the paragraph that follows it or opens the page."""

    def pop(at: int, kind: str) -> Token | None:
        block = tokens[at : at + 3]
        if not block or block[0].type != kind or not _html(block).striptags():
            return None
        del tokens[at : at + 3]
        return block[1]

    # The first heading is the title if it is an h1, or stands above all the others.
    tags = [token.tag for token in tokens if token.type == "heading_open"]
    if tags and (tags[0] == "h1" or all(tags[0] < other for other in tags[1:])):
        at = [token.type for token in tokens].index("heading_open")
        return pop(at, "heading_open"), pop(at, "paragraph_open")
    return None, pop(0, "paragraph_open")


def _anchor_headings(tokens: Sequence[Token], taken: set[str]) -> list[Heading]:
    tags = [token for token in tokens if token.type.startswith("heading_")]
    # The title is the page's only h1, so the highest level left becomes h2.
    levels = {
        tag: min(6, level) for level, tag in enumerate(sorted({t.tag for t in tags}), start=2)
    }
    for tag in tags:
        tag.tag = f"h{levels[tag.tag]}"
    headings = []
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            html = _html([inline])
            stem = anchor(html.striptags()) or "section"
            names = (f"{stem}-{number}" if number else stem for number in count())
            opening.attrs["id"] = name = next(name for name in names if name not in taken)
            taken.add(name)
            headings.append(Heading(int(opening.tag[1]), name, html))
    return headings


def _point_at_headings(links: Sequence[Token], ids: set[str]) -> None:
    """Jupyter's anchors keep a heading's capitals and punctuation, and ours do not."""
    for link in links:
        address = unquote(str(link.attrs["href"]))
        if address.startswith("#") and anchor(address) in ids:
            link.attrs["href"] = f"#{anchor(address)}"


def anchor(heading: str) -> str:
    """The id of a heading, as GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _html(tokens: Sequence[Token]) -> Markup:
    return Markup(_PARSER.renderer.render(tokens, _PARSER.options, {}))
