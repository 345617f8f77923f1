"""Every page of the built site, as a reader meets it."""

from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from communitylab_builder.lessons import LANGUAGES, load_lessons
from communitylab_builder.paths import LIBRARY, PROJECT, SITE

LESSONS = load_lessons(SITE / "lessons")
LISTED = [lesson for lesson in LESSONS if lesson.kind != "unlisted"]
# The pages of source all come from one template, so one of them stands for the rest.
OTHER_PAGES = ["", "reference/", "licences/", "source/", "source/core-partitions.html"]
PAGES = [
    f"{language}/{path}"
    for language in LANGUAGES
    for path in [*OTHER_PAGES, *(f"{lesson.slug}/" for lesson in LESSONS)]
]
PHONE = {"width": 390, "height": 800}
NO_WARM_UP = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .map(fault => `${fault.id}: ${fault.nodes.slice(0, 3).map(node => node.html)}`)"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.addresses = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.append(value)
            elif name in ("href", "src", "files"):
                self.addresses += value.split()


def test_no_link_or_anchor_is_broken_even_on_a_disk(dist):
    read = cache(Document)
    broken = []
    # A host shows 404.html at any address, so its link is set by a script. See test_updates.py.
    for page in set(dist.rglob("*.html")) - {dist / "404.html"}:
        assert len(read(page).ids) == len(set(read(page).ids)), page
        for url in map(urlsplit, read(page).addresses):
            if url.scheme == "https":
                continue
            target = (page.parent / unquote(url.path)).resolve() if url.path else page.resolve()
            found = target.is_file() and target.is_relative_to(dist.resolve())
            if not found or (url.fragment and unquote(url.fragment) not in read(target).ids):
                broken.append(f"{page.relative_to(dist)}: {url.geturl()}")
    assert broken == []


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_accessible_and_fits_a_phone(page, site, path):
    page.add_init_script(NO_WARM_UP)
    page.goto(site + path)
    page.add_script_tag(path=PROJECT / "node_modules/axe-core/axe.min.js")
    assert page.evaluate(SERIOUS_FAULTS) == []
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(SERIOUS_FAULTS) == []
    assert page.evaluate(OVERFLOW) == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_reads_from_a_disk_without_javascript(new_page, dist, language):
    page = new_page(java_script_enabled=False, viewport=PHONE)
    page.goto((dist / "index.html").as_uri())
    page.locator(f"a[lang|={language}]").click()
    assert page.locator(".card img").count() == len(LISTED)
    for place, lesson in enumerate(LISTED):
        page.locator(".card a").nth(place).click()
        page.wait_for_url(f"**/{language}/{lesson.slug}/index.html")
        cells = lesson.editions[language].cells
        assert page.locator("[data-code]").all_text_contents() == [cell.code for cell in cells]
        for output in page.locator("[data-output]").all():
            expect(output).to_be_visible()
        assert page.locator("[data-stream=stderr]").all_inner_texts() == []
        figure = page.locator("[data-output] img").first
        figure.scroll_into_view_if_needed()
        expect(figure).not_to_have_js_property("naturalWidth", 0)
        assert figure.get_attribute("alt")
        prose = " ".join(page.locator(".lede, .prose :is(p, li, td)").all_inner_texts())
        assert "$" not in prose and "{{" not in prose
        assert page.evaluate(OVERFLOW) == 0
        page.go_back()


@pytest.mark.parametrize(("locale", "language"), [("zh-TW", "zh"), ("en-GB", "en"), ("de", "en")])
def test_the_entrance_leads_to_the_readers_language(new_page, serve, dist, locale, language):
    page = new_page(locale=locale)
    under_a_sub_path = f"{serve(dist.parent)}{dist.name}/"
    page.goto(under_a_sub_path)
    page.wait_for_url(f"{under_a_sub_path}{language}/index.html")


def test_the_switch_keeps_the_lesson_and_the_source_is_one_click_away(page, site):
    page.add_init_script(NO_WARM_UP)
    page.goto(f"{site}en/playground/")
    page.get_by_role("link", name="中文").click()
    expect(page.locator("h1")).to_have_text("练习场")
    page.locator(".sources").get_by_role("link", name="draw", exact=True).click()
    source = (LIBRARY / page.locator("h1").inner_text()).read_text("utf-8")
    expect(page.locator(":target")).to_contain_text("def draw(")
    assert page.locator(".listing").text_content() == source


def test_the_licences_page_credits_scripts_packages_fonts_and_data(dist):
    page = (dist / "en/licences/index.html").read_text("utf-8")
    for work in ("anser", "json5", "js-base64", "zstddec", "numpy", "Noto Sans SC", "Varshney"):
        assert work in page


@pytest.mark.parametrize("name", ["cell.css", "page.css"])
def test_older_browsers_get_no_nested_rules(dist, name):
    assert "&" not in (dist / name).read_text("utf-8")
