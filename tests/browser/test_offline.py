"""The service worker: offline use, and a cache that has been tampered with."""

import cells
import pytest
from cells import printed
from hosts import drop
from offline import first_visit
from playwright.sync_api import expect

KARATE = "import communitylab as cl\nlen(cl.datasets.karate())"

ALTER_THE_CACHE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const keys = await cache.keys();
    for (const key of keys) await cache.put(key, new Response("document.title = 'altered'"));
    return keys.length;
}"""


def test_after_one_visit_the_pages_and_python_work_offline(new_page, host, dist):
    server = host(dist)
    page = first_visit(new_page, server)
    assert sum("python-wasm" in path for path in server.requests) == 1
    server.faults["/"] = drop
    cell = cells.open_playground(page, server.url, "zh")
    assert printed(cell, KARATE) == "34"
    assert "scipy" in cells.run(cell, "import scipy").everything.replace("import scipy", "")

    del server.faults["/"]
    page.locator("offline-save button").click()
    expect(page.locator("offline-save")).to_contain_text("已保存")
    server.faults["/"] = drop
    cell = cells.open_playground(page, server.url)
    assert printed(cell, "import scipy.special\nprint(scipy.special.comb(5, 2))") == "10.0"


def test_an_altered_cache_heals(new_page, host, dist):
    server = host(dist)
    page = first_visit(new_page, server)
    assert page.evaluate(ALTER_THE_CACHE) > 20
    for _ in ("online", "offline"):
        assert printed(cells.open_playground(page, server.url), KARATE) == "34"
        assert page.title() != "altered"
        expect(page.locator("offline-save")).to_contain_text("MB")
        server.faults["/"] = drop


@pytest.mark.parametrize("name", ["python-rest", "cell.css"])
def test_wrong_bytes_from_the_server_are_not_served(new_page, host, dist, name):
    server = host(dist)
    page = first_visit(new_page, server, "en/")
    page.evaluate(ALTER_THE_CACHE)
    server.faults[name] = lambda handler: handler.send_bytes(b"wrong")
    url = server.url + next(dist.rglob(f"{name}*")).relative_to(dist).as_posix()
    read = "(url) => fetch(url).then((response) => response.text()).catch(() => '')"
    assert page.evaluate(read, url) == ""
