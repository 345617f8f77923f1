import re

from lesson_files import DOCS

import communitylab as cl
from communitylab_builder.pages.library import public_names
from communitylab_builder.pages.reference import reference_markdown, summary
from communitylab_builder.pages.reference_text import Translation


def test_the_reference_in_docs_is_current():
    command = "python -m communitylab_builder.pages docs/reference.md"
    assert (DOCS / "reference.md").read_text("utf-8") == reference_markdown("../"), f"Run {command}"


def test_every_public_function_has_an_entry():
    reference = reference_markdown("../")
    names = [name for name in cl.__all__ if callable(getattr(cl, name))]
    assert [name for name in [*names, "datasets.karate"] if f" `{name}`\n\n" not in reference] == []
    assert "```pycon\n>>> G = cl.datasets.karate()" in reference
    assert "Result: [`Consensus`](#class-consensus)" in reference
    assert "\n- `G`: " in reference


def test_every_function_and_class_has_its_summary_in_chinese():
    table = Translation("zh").table
    missing = [each for public in public_names() if (each := summary(public.value)) not in table]
    assert missing == [], "Add them to py/communitylab_builder/pages/reference.zh.toml"


def test_the_chinese_reference_has_the_same_code_formulas_and_links():
    kept = re.compile(r"^```.*?^```|^\$\$.*?\$\$|^###.*?$|^- `[^`]+`:|\]\(.*?\)", re.M | re.S)
    english, chinese = (reference_markdown("../", language) for language in ("en", "zh"))
    assert kept.findall(chinese) == kept.findall(english)
    assert "**参数**\n\n- `G`: 一个 networkx 图。" in chinese
