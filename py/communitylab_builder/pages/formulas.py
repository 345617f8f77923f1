"""LaTeX as MathML that browsers draw by themselves."""

import re
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath.index import dollarmath_plugin, math_block_dollar

from ..lessons import LessonError, Place
from .latex import GROUP, MACROS, convertible, with_sizes

_DISPLAY_ALONE = re.compile(r"\$\$(?:(?!\$\$).)*\$\$[^\S\n]*$", re.DOTALL | re.MULTILINE)
# As in `$\text{if $i=j$}$`, a dollar sign within braces does not end the formula.
_INLINE = re.compile(rf"\$((?:\\.|{GROUP}|[^\\${{}}])++)\$", re.DOTALL)
_FORMULA = rf"\$\$(?P<display>.+?)\$\$|{_INLINE.pattern}"
_IN_HTML = re.compile(
    r"<(code|pre|script|style|textarea)\b.*?</\1>|<!--.*?-->|</?[A-Za-z][^<>]*>|\\\$"
    # Prices in two elements are no formula.
    rf"|(?!\$[^$]*<(?:/|br\b|p\b|li\b|t[dh]\b))(?:{_FORMULA})"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.*?\\end\{(?P=name)\})",
    re.DOTALL | re.IGNORECASE,
)
_IN_ROW = re.compile(rf"\\.|(?P<ticks>`+).*?(?P=ticks)|(?P<formula>{_FORMULA})")
_TABLE = re.compile(r"^.*\|.*\n(?P<rule>(?=.*\|)(?=.*-)[ \t>|:-]+)$(?:\n.*\|.*)*", re.MULTILINE)
# Stands for a formula's `|` while a table's row is cut into cells.
_BAR = "\ufdd0"


def formulas_plugin(parser: MarkdownIt) -> None:
    """Finds formulas where Jupyter does."""
    block = math_block_dollar(allow_labels=False)

    # With text after its `$$`, a formula is left to its paragraph, or it would run on to the next.
    def block_if_alone(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        alone = _DISPLAY_ALONE.match(state.src, state.bMarks[line] + state.tShift[line])
        return bool(alone) and block(state, line, end, silent)

    def inline(state: StateInline, silent: bool) -> bool:
        found = _INLINE.match(state.src, state.pos, state.posMax)
        if found and not silent:
            state.push("math_inline", "math", 0).content = found[1]
        state.pos = found.end() if found else state.pos
        return bool(found)

    parser.use(dollarmath_plugin, double_inline=True).use(amsmath_plugin)
    parser.block.ruler.at("math_block", block_if_alone)
    parser.inline.ruler.before("math_inline", "math_with_groups", inline)
    parser.core.ruler.before("block", "hide_bars", _hide_bars)
    parser.core.ruler.after("block", "show_bars", _show_bars)


def _hide_bars(state: StateCore) -> None:
    def hidden(found: re.Match[str]) -> str:
        return found[0].replace("|", _BAR) if found["formula"] else found[0]

    def cells(row: str) -> int:
        return len(re.findall(r"(?<!\\)\|", row.strip(" \t>").removeprefix("|").removesuffix("|")))

    def in_table(table: re.Match[str]) -> str:
        rows = [(row, _IN_ROW.sub(hidden, row)) for row in table[0].split("\n")]
        # In `| $5 | $10 |`, the row needs the bar between its dollar signs.
        return "\n".join(new if cells(new) >= cells(table["rule"]) else old for old, new in rows)

    state.src = _TABLE.sub(in_table, state.src)


def _show_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_BAR, "|")


class Formulas:
    """The formulas of one page, which share equation numbers and new commands."""

    def __init__(self) -> None:
        self._converter = LatexToMathML(
            macros=MACROS,
            global_group=True,
            allow_unreliable_rendering=True,
            fancy_error=False,
            id_prefix="equation-",
        )

    def within_html(self, html: str, place: Place) -> str:
        def converted(found: re.Match[str]) -> str:
            latex = found["display"] or found["environment"] or found[3]
            if not latex:
                return "$" if found[0] == "\\$" else found[0]
            line = place.down(html.count("\n", 0, found.start()))
            return self.html(unescape(latex), line, display=not found[3])

        return _IN_HTML.sub(converted, html)

    def html(self, latex: str, place: Place, *, display: bool) -> str:
        try:
            math = self._converter.convert_with_global_state(
                convertible(latex), displaystyle=display
            )
        except LatexError as error:
            problem = (
                f"this formula cannot be read: {str(error).partition(': ')[2]}\n\n    {latex.strip()}\n\n"
                "If it is no formula, write each dollar sign as \\$."
            )
            raise LessonError(place, problem) from None
        math = with_sizes(math)
        return f'<span class="formula" tabindex="0">{math}</span>' if display else math
