"""iPhones and iPads by their signatures, fingers, and the browsers inside apps."""

import pytest
from cells import printed
from embedding import button, cell_html, code_of, embedder, without_warm_up
from playwright.sync_api import expect

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/27.0"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_7 like Mac OS X) {SAFARI} Mobile/15E148"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}

# The last line is Pyodide's own test for an iPad, and the first loads an archive on first use.
REPORT = """
    import sqlite3, js
    from pyodide.ffi import can_run_sync
    print(can_run_sync(), getattr(js.navigator, "maxTouchPoints", 0) > 1)
"""


@pytest.fixture
def site_author(dist, tmp_path):
    with embedder(tmp_path, dist) as author:
        yield author


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "expected"),
    [
        (IPHONE, "iPhone", 5, "False True"),
        (MAC, "MacIntel", 5, "False True"),
        (MAC, "MacIntel", 0, "True False"),
    ],
    ids=["iPhone", "iPad", "Mac"],
)
def test_apple_devices_that_have_jspi(
    new_page, site_author, agent, platform, touch_points, expected
):
    page = new_page(user_agent=agent)
    page.add_init_script(f"""Object.defineProperties(navigator, {{
        platform: {{ value: "{platform}" }}, maxTouchPoints: {{ value: {touch_points} }},
    }})""")
    page.goto(site_author.write("page", cell_html("a", REPORT)))
    assert page.evaluate("'Suspending' in WebAssembly")
    assert printed(page.locator("#a"), None) == expected


def test_a_finger_scrolls_past_a_slider_and_can_still_drag_or_tap_it(new_page, site_author):
    page = without_warm_up(new_page(**PHONE))
    code = 'n = 1  # @param {type:"slider", min:1, max:9}'
    head = '<meta name="viewport" content="width=device-width">'
    head += "<style>h1 { margin: 300px 0 }</style>"
    page.goto(site_author.write("page", cell_html("a", code), "<h1>End</h1>" * 3, head=head))
    cell, session = page.locator("#a"), page.context.new_cdp_session(page)
    slider = cell.get_by_role("slider")
    expect(slider).to_have_css("height", "30px")

    def touch(share, dx, dy):
        box = slider.bounding_box()
        x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2
        for step in range(11 if dx or dy else 1):
            points = [{"x": x + dx * step / 10, "y": y + dy * step / 10}]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that rests before it lifts does not fling the page.
        page.wait_for_timeout(200)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch(0.7, 3, -200)
    page.wait_for_function("scrollY > 100")
    expect(slider).to_have_value("1")
    assert (code_of(cell), cell.get_attribute("state")) == (code, "idle")
    assert page.evaluate("localStorage.length") == 0

    touch(0.03, 330, 4)
    expect(cell).to_have_js_property("code", code.replace("n = 1", "n = 9"))
    expect(cell).not_to_have_attribute("state", "idle")
    button(cell, "Stop").click()
    touch(0.5, 0, 0)
    expect(cell).to_have_js_property("code", code.replace("n = 1", "n = 5"))
    expect(cell).not_to_have_attribute("state", "stopped")


def test_inside_wechat_a_download_comes_with_advice(new_page, site):
    page = without_warm_up(new_page(user_agent=f"{IPHONE} MicroMessenger/8.0.50", **PHONE))
    page.goto(f"{site}zh/playground/")
    cell, lesson = page.locator("py-cell").first, page.locator("py-lesson-download")
    button(cell, "复制").click()
    expect(cell).not_to_contain_text("在浏览器中打开")
    for place, name in [(cell, "将图保存为 PNG"), (lesson, "下载 .ipynb")]:
        button(place, name).click()
        expect(place.get_by_text("在浏览器中打开")).to_be_attached()
