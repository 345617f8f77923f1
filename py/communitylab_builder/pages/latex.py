"""Rewrites the LaTeX that Jupyter's MathJax takes in the terms that our converter has."""

import re

MACROS = {
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "matrix": r"\begin{matrix}#1\end{matrix}",
    "pmatrix": r"\begin{pmatrix}#1\end{pmatrix}",
    "cases": r"\begin{cases}#1\end{cases}",
    "eqalign": r"\begin{aligned}#1\end{aligned}",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
    "cancelto": r"\cancel{#2}^{#1}",
    "href": "#2",
    "style": "#2",
    "class": "#2",
    "TeX": r"\text{TeX}",
    "LaTeX": r"\text{LaTeX}",
}
# Commands that take the same arguments as one that the converter has, and look much like it.
_LIKE = {
    r"\bm": "pmb|mathbfit",
    r"\text": "[mh]box|textup|textnormal",
    r"\mathbb": "mathds",
    r"\mathit": "mathnormal",
    r"\mathrm": "mathup",
    r"\cal": "scr",
    r"\it": "mit",
    r"\fbox": "framebox",
    r"\eqref": "ref",
    r"\ldots": "dots[co]",
    r"\cdots": "dots[bmi]",
    r"\cdot": "centerdot",
    r"\setminus": "smallsetminus",
    r"\\": "cr",
    # These only adjust the space around their argument.
    " ": "smash|[lr]lap|math[lcr]lap|vcenter|hfil+|strut|allowbreak|nobreak",
}

#: A group in braces, with those nested in it.
GROUP = r"\{(?:\\.|[^\\{}])*+\}"
for _ in range(8):
    GROUP = rf"\{{(?:\\.|[^\\{{}}]|{GROUP})*+\}}"

# In percent.
_SIZES = {
    "tiny": 50,
    "scriptsize": 70,
    "footnotesize": 80,
    "small": 90,
    "normalsize": 100,
    "large": 120,
    "Large": 144,
    "LARGE": 173,
    "huge": 207,
    "Huge": 249,
}
_NAME = r"\s*\{?\s*(\\[A-Za-z]+)(?:\s*\})?"
_REWRITES = [
    (r"\{split\}", "{aligned}"),
    (r"\{eqnarray", "{align"),
    (r"\{align(ed)?at(\*?)\}(?:\{\d+\})?", r"{align\1\2}"),
    (r"\{flalign", "{align"),
    (r"\\begin\{smallmatrix\}(.*?)\\end\{smallmatrix\}", r"{\\scriptstyle\\matrix{\1}}"),
    (r"\\(?:require|vspace\*?)\s*\{[^{}]*\}", ""),
    (r"\\bbox\s*(?:\[[^\]]*\])?", r"\\boxed"),
    (r"\\colorbox\s*\{[^{}]*\}", r"\\fbox"),
    (r"\\(text)?color\s*\{#(\w{6})\}", r"\\\1color[HTML]{\2}"),
    (rf"(\\mathop\s*{GROUP})\s*\\limits", r"\1"),
    (rf"\\DeclareMathOperator(\*?){_NAME}\s*({GROUP})", r"\\newcommand{\2}{\\operatorname\1\3}"),
    # MathJax does not mind whether the command exists.
    (rf"\\(?:re)?newcommand\*?{_NAME}", r"\\providecommand{\1}{}\\renewcommand{\1}"),
]
_TEXT_OR_SIZE = re.compile(
    rf"(\\text(?:rm|bf|it|sf|tt)?)\s*({GROUP})|\\({'|'.join(_SIZES)})(?![A-Za-z])", re.DOTALL
)
_IN_TEXT = re.compile(rf"\\.|\$((?:\\.|{GROUP}|[^\\$])+?)\$|([_&%]|#(?!\d))", re.DOTALL)
_COMMAND = re.compile(r"\\(?:([A-Za-z]+)|.)")
_NUMBERED = re.compile(r"\\begin\{(equation|align|gather|multline)\*?\}")


def convertible(latex: str) -> str:
    latex = _COMMAND.sub(_known_command, latex)
    for pattern, replacement in _REWRITES:
        latex = re.sub(pattern, replacement, latex, flags=re.DOTALL)
    latex = _TEXT_OR_SIZE.sub(_text_or_size, latex)
    if _NUMBERED.search(latex):
        return latex
    if r"\tag" in latex:
        return rf"\begin{{equation}}{latex}\end{{equation}}"
    return re.sub(rf"\\label\s*{GROUP}", "", latex)


def with_sizes(mathml: str) -> str:
    """Turns the colours that `convertible` put for sizes into those sizes."""
    return re.sub(r"color:#0102(\w\w);", lambda size: f"font-size:{int(size[1], 16)}%;", mathml)


def _known_command(found: re.Match[str]) -> str:
    alike = (known for known, names in _LIKE.items() if re.fullmatch(names, found[1] or ""))
    return next(alike, found[0])


def _text_or_size(found: re.Match[str]) -> str:
    command, group, size = found.groups()
    if size:
        # The converter has no sizes in a formula, but a colour reaches just as far.
        return rf"\color[RGB]{{1,2,{_SIZES[size]}}}"

    def inside(part: re.Match[str]) -> str:
        if part[1]:
            return f"}}{{{_TEXT_OR_SIZE.sub(_text_or_size, part[1])}}}{command}{{"
        return rf"\{part[2]}{{}}" if part[2] else part[0]

    return f"{{{command}{_IN_TEXT.sub(inside, group)}}}"
