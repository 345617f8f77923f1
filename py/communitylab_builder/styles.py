"""Stylesheets, also for browsers too old for Python, which still show the lessons."""

import re

from .npm import bundle

_RULE = re.compile(r"([^{}]+)\{([^{}]*light-dark\([^{}]*)\}")
_CALL = "light-dark("


def stylesheet(name: str) -> bytes:
    """`site/styles/<name>` and all that it imports."""
    flat = bundle(f"../styles/{name}", target=["chrome100", "firefox100", "safari15"])
    return with_colour_fallbacks(flat.decode()).encode()


def with_colour_fallbacks(flat: str) -> str:
    """Where `light-dark()` is unknown, the device's scheme decides instead of the page's."""

    def extended(rule: re.Match[str]) -> str:
        declarations = ";".join(each for each in rule[2].split(";") if _CALL in each)
        light, dark = (f"{rule[1]}{{{_chosen(declarations, side)}}}" for side in (0, 1))
        fallback = f"{light}@media (prefers-color-scheme:dark){{{dark}}}"
        return f"{rule[0]}@supports not (color:{_CALL}red,red)){{{fallback}}}"

    return _RULE.sub(extended, flat)


def _chosen(css: str, side: int) -> str:
    """`css` with each `light-dark()` replaced by one of its two colours."""
    before, call, rest = css.partition(_CALL)
    if not call:
        return css
    depth, comma = 0, 0
    for index, character in enumerate(rest):
        depth += (character == "(") - (character == ")")
        if character == "," and depth == 0:
            comma = index
        if depth < 0:
            break
    colour = (rest[:comma], rest[comma + 1 : index])[side]
    return before + _chosen(colour.strip() + rest[index + 1 :], side)
