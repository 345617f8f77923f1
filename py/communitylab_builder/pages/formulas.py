"""LaTeX as MathML that browsers draw by themselves.

As in Jupyter, formulas are lifted out of the text before it is read as Markdown. So nothing in one
is taken for a list, a heading or a table's bar, and they are found within HTML too.
"""

import re
from dataclasses import dataclass
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from math_core import LatexError, LatexToMathML

from ..lessons import LessonError, Place, Prose
from .latex import GROUP, MACROS, convertible, with_sizes

_IN_PARAGRAPH = r"(?:(?!\n[ \t>]*\n).)"
_NO_FORMULA = (
    r"^[ \t>\d.*+-]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?(?:^[ \t>]*(?P=fence)|\Z)",
    rf"(?P<ticks>`++){_IN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)",
    r"<(?P<tag>code|pre|script|style|textarea)\b.*?</(?P=tag)>|<!--.*?-->",
    r"""<[a-z][\w-]*(?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^\s<>]+))+""",
    r"\]\([^\s)]*\)|https?://[!-;=?-~]+",
    # Prices, as in "$5 or $10".
    r"\$(?=\d[^$]*[\s>–-]\$\d)",
)
_FORMULA = (
    # One that opens a line may hold empty lines.
    r"^(?P<indent>[ \t>]*)\$\$(?P<block>.+?)\$\$",
    rf"\$\$(?P<display>{_IN_PARAGRAPH}+?)\$\$",
    rf"\\\\\[(?P<brackets>{_IN_PARAGRAPH}+?)\\\\\]",
    r"(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.*?\\end\{(?P=name)\})",
    rf"\\\\\((?P<parentheses>{_IN_PARAGRAPH}+?)\\\\\)",
    # As in `$\text{if $i=j$}$`, a dollar sign within braces does not end the formula.
    rf"\$(?P<inline>(?:\\.|{GROUP}|(?![\\$`]|</|<br\b){_IN_PARAGRAPH})++)\$",
)
_PART = re.compile("|".join([*_NO_FORMULA, *_FORMULA, r"\\."]), re.DOTALL | re.MULTILINE)
_DISPLAYED = ("block", "display", "brackets", "environment")
_INLINE = ("parentheses", "inline")

# A formula's number between noncharacters, with one more for each of its further lines. The parser
# looks for a rule only at such a character as `$`.
_MARK = re.compile(r"\$\ufdd0(\d+)(?:\s*\ufdd1)*\ufdd2")


def formulas_plugin(parser: MarkdownIt) -> None:
    """Makes one token of each mark."""

    def mark(state: StateInline, silent: bool) -> bool:
        found = _MARK.match(state.src, state.pos, state.posMax)
        if found and not silent:
            state.push("formula", "", 0).content = found[0]
        state.pos = found.end() if found else state.pos
        return bool(found)

    parser.inline.ruler.before("escape", "formula", mark)


@dataclass(frozen=True)
class _Formula:
    written: str
    latex: str
    display: bool
    place: Place


class Formulas:
    """The formulas of one page, which share equation numbers and new commands."""

    def __init__(self) -> None:
        self._lifted: list[_Formula] = []
        self._converter = LatexToMathML(
            macros=MACROS,
            global_group=True,
            allow_unreliable_rendering=True,
            fancy_error=False,
            id_prefix="equation-",
        )

    def lift(self, prose: Prose) -> str:
        """The Markdown with a mark for each formula. Every line keeps its number."""

        def mark(found: re.Match[str]) -> str:
            kind = next((kind for kind in (*_DISPLAYED, *_INLINE) if found[kind]), None)
            if not kind:
                return found[0]
            *above, opening = found.string[: found.start(kind)].split("\n")
            margin = re.sub(r"[^>]", " ", re.split(r"[^\s>\d.*+-]", opening)[0])
            latex = re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), found[kind])
            if ">" in margin:
                latex = re.sub(r"\n[ \t>]*", "\n", latex)
            indent = found["indent"] or ""
            written = found[0].removeprefix(indent)
            place = prose.place.down(len(above))
            self._lifted.append(_Formula(written, latex, kind in _DISPLAYED, place))
            further = f"\n{margin}\ufdd1" * written.count("\n")
            return f"{indent}$\ufdd0{len(self._lifted) - 1}{further}\ufdd2"

        return _PART.sub(mark, prose.markdown)

    def as_written(self, text: str) -> str:
        """For a mark in indented code, or in a picture's description."""
        return _MARK.sub(lambda mark: self._lifted[int(mark[1])].written, text)

    def stands_alone(self, text: str) -> bool:
        """Whether `text` is one displayed formula."""
        mark = _MARK.fullmatch(text)
        return bool(mark and self._lifted[int(mark[1])].display)

    def as_mathml(self, html: str) -> str:
        return _MARK.sub(lambda mark: self._converted(self._lifted[int(mark[1])]), html)

    def _converted(self, formula: _Formula) -> str:
        try:
            math = self._converter.convert_with_global_state(
                convertible(formula.latex), displaystyle=formula.display
            )
        except LatexError as error:
            problem = (
                f"this formula cannot be read: {str(error).partition(': ')[2]}\n\n"
                f"    {formula.latex.strip()}\n\n"
                "If it is no formula, write each dollar sign as \\$."
            )
            raise LessonError(formula.place, problem) from None
        if re.fullmatch(r"<math[^>]*>\s*</math>", math):  # It only defines commands.
            return ""
        math = with_sizes(math)
        return f'<span class="formula" tabindex="0">{math}</span>' if formula.display else math
