"""Every message of the library, the runner, the page and the templates is in both languages."""

import json
import pkgutil
import re
import subprocess
import tomllib
from importlib import import_module

import pytest

from communitylab import messages
from communitylab_builder.paths import LIBRARY, RUNNER, SITE
from communitylab_runner.messages import TABLE

CHINESE = re.compile(r"[\u4e00-\u9fff]")
PLACEHOLDER = re.compile(r"\{(\w*)[^{}]*\}|%\((\w+)\)s")
NAMES = re.compile("Kernighan–Lin|Community Lab")
SCRIPT_TABLE = re.compile(r"(?:translating\(|MESSAGES = )(\{\n.*?\n\})", re.DOTALL)
SCRIPTS = {path: path.read_text("utf-8") for path in sorted((SITE / "src").rglob("*.ts"))}
TEMPLATES = SITE / "templates"


def of_library():
    for module in pkgutil.iter_modules(messages.__path__):
        yield from import_module(f"{messages.__name__}.{module.name}").MESSAGES.items()


def of_page():
    tables = [table for script in SCRIPTS.values() for table in SCRIPT_TABLE.findall(script)]
    program = f"console.log(JSON.stringify([{','.join(tables)}].flatMap(Object.entries)))"
    done = subprocess.run(["node"], input=program.encode(), capture_output=True, check=True)
    return json.loads(done.stdout)


def of_templates():
    en, zh = (tomllib.loads((TEMPLATES / f"{c}.toml").read_text("utf-8")) for c in ("en", "zh"))
    assert en.keys() == zh.keys()
    return [(key, (en[key], zh[key])) for key in en]


@pytest.mark.parametrize("table", [of_library, TABLE.items, of_page, of_templates])
def test_each_message_is_translated_and_takes_the_same_values(table):
    entries = list(table())
    assert entries
    for key, (english, chinese) in entries:
        assert set(PLACEHOLDER.findall(english)) == set(PLACEHOLDER.findall(chinese)), key
        assert chinese or not english.strip(), key
        # A message may be only names, symbols and values.
        has_words = re.search(r"[a-z]{3}", NAMES.sub("", PLACEHOLDER.sub("", chinese)))
        assert CHINESE.search(chinese) or not has_words, key


def test_no_message_of_the_library_is_left_out_or_hides_another():
    assert sorted(key for key, _ in of_library()) == sorted(messages.TABLE)


@pytest.mark.parametrize(("folder", "table"), [(LIBRARY, messages.TABLE), (RUNNER, TABLE)])
def test_each_message_that_python_asks_for_exists(folder, table):
    code = "\n".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    assert set(re.findall(r'(?<![\w.])text\(\s*"([\w.]+)"', code)) - table.keys() == set()


def test_the_page_has_no_chinese_outside_its_tables():
    outside = {path: SCRIPT_TABLE.sub("", script) for path, script in SCRIPTS.items()}
    assert [path.name for path, script in outside.items() if CHINESE.search(script)] == []


def test_the_templates_take_all_their_words_from_their_table():
    # These two serve both languages, so they have both written into them.
    pages = [path for path in TEMPLATES.glob("*.html") if path.stem not in ("404", "explorer")]
    html = "".join(path.read_text("utf-8") for path in pages)
    used = set(re.findall(r"(?:\btext|texts\[[\w.]+\])\.(\w+)", html))
    assert used == {key for key, _ in of_templates()}
    code = r"<(script|style)\b.*?</\1>|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|\bdata-\w+="
    words = NAMES.sub("", re.sub(code, "", html, flags=re.DOTALL))
    assert re.findall(r"\w+", re.sub("<[^>]*>", "", words)) == []
