"""The library's reference as Markdown, made from its docstrings."""

import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cached_property
from types import FunctionType, UnionType
from typing import Any

from .library import Public, module_name, public_names
from .markdown import anchor
from .reference_text import Translation

_INTRODUCTION = """\
# Library reference

Every public function and result of `communitylab`, from its docstrings.

```python
import communitylab as cl
```

Functions take networkx graphs with any hashable nodes, and give communities as a list of sets,
largest first. `weight` names the edge attribute to use, and `weight=None` ignores weights. The same
`seed` gives the same result. A result prints as a summary, in Chinese where the environment
variable `COMMUNITYLAB_LANG` is `zh`.
"""
_SECTION = re.compile(r"^([A-Z][\w ]*):\n((?:(?:    .*)?\n)+)", re.MULTILINE)
_DOCTEST = re.compile(r"^>>> .*\n(?:.+\n)*", re.MULTILINE)
_ITEM = re.compile(r"^(\*{0,2}\w[\w, ]*): ", re.MULTILINE)
_CITATION = re.compile(r"\A|(?:(?<=\.\n)|(?<=\n\n))(?=\S.*\(\d{4}\))")
_TITLES = {"Args": "Arguments"}


def reference_markdown(root: str, language: str = "en") -> str:
    """`root` leads from the page to the folder that holds `py/`."""
    say = Translation(language)
    names = sorted(public_names(), key=lambda public: ("." in public.name, public.name.lower()))
    functions = [public for public in names if not inspect.isclass(public.value)]
    classes = [public for public in names if inspect.isclass(public.value)]
    overview = "\n".join(
        f"| [`{public.name}`](#{anchor(public.name)}) | {purpose} |"
        for public in functions
        for purpose in [say.passage(summary(public.value)).replace("|", r"\|")]
    )
    header = say.passage("| Function | Purpose |")
    parts = [say.markdown(_INTRODUCTION), f"{header}\n|---|---|\n{overview}"]
    for title, group in ("Functions", functions), ("Classes", classes):
        parts += [say.passage(f"## {title}")] if group else []
        parts += [part for public in group for part in _entry(public, root, say)]
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _entry(public: Public, root: str, say: Translation) -> Iterator[str]:
    is_class = inspect.isclass(public.value)
    yield from map(say.markdown, _class(public) if is_class else _function(public))
    returned = None if is_class else public.value.__annotations__.get("return")
    for result in public_names():
        if returned in (result.name, result.value):
            link = f"[`{result.name}`](#{anchor(f'class {result.name}')})"
            yield say.passage("Result: {}").format(link)
    module = module_name(public.file)
    yield say.passage("Source: {}").format(f"[`{module}`]({root}py/communitylab/{module})")


def _function(public: Public) -> Iterator[str]:
    yield f"### `{public.name}`"
    yield _signature(f"cl.{public.name}", public.value)
    yield _docstring(public.value)


def _class(public: Public) -> Iterator[str]:
    yield f"### class `{public.name}`"
    yield _docstring(public.value)
    if properties := _members(public.value, property | cached_property):
        yield "**Properties**"
        yield "\n".join(
            f"- `{name}`: {' '.join(_docstring(member).split())}" for name, member in properties
        )
    for name, method in _members(public.value, FunctionType):
        yield f"#### `{public.name}.{name}`"
        yield _signature(name, method)
        yield _docstring(method)


def _members(owner: type, kind: type | UnionType) -> list[tuple[str, Any]]:
    return [
        (name, member)
        for name, member in inspect.getmembers(owner)
        if isinstance(member, kind) and not name.startswith("_") and inspect.getdoc(member)
    ]


def _signature(name: str, function: Any) -> str:
    """How to call it. Types are left to the prose."""
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    # A no-break space holds together what must stay on one line.
    call = name + re.sub(r"(?<!,) ", "\xa0", str(inspect.Signature(bare)))
    lines = textwrap.fill(call, 68, subsequent_indent="    ", break_on_hyphens=False)
    return "```python\n{}\n```".format(lines.replace("\xa0", " "))


def summary(value: object) -> str:
    return " ".join((inspect.getdoc(value) or "").partition("\n\n")[0].split())


def _docstring(value: object) -> str:
    markdown = _SECTION.sub(_section, f"{inspect.getdoc(value) or ''}\n")
    return _DOCTEST.sub(r"```pycon\n\g<0>```\n", markdown)


def _section(found: re.Match[str]) -> str:
    title, body = found[1], textwrap.dedent(found[2])
    if title in ("Args", "Attributes", "Raises"):
        body = _ITEM.sub(r"- `\1`: ", body)
    elif title == "References":
        body = _CITATION.sub("- ", body)
    return f"**{_TITLES.get(title, title)}**\n\n{body}"
