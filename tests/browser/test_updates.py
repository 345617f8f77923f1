"""A site that is published again, and hosts that change what they are given."""

import re
import shutil
import socket
import subprocess
import time
from urllib.request import Request, urlopen

import browsers
import pytest
from cells import printed, run
from embedding import button, without_warm_up
from hosts import CloudflarePages, Netlify, drop, missing
from lesson_files import write_files
from offline import first_visit, save
from playwright.sync_api import expect

from communitylab_builder.build import build_site
from communitylab_builder.paths import PROJECT

LESSON = "# %% [markdown]\n# # Build {0}\n\n# %%\nprint({0}, open('data.csv', 'rb').read())\n"


def shows(number):
    return rf"{number} b'n\n{number}\n'"


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two builds of one lesson, with other code and other data. The second has one more lesson."""
    folder = tmp_path_factory.mktemp("builds")
    write_files(folder / "lessons", {"_course.toml": 'name = "A course"'})
    for number, slugs in [(1, ["demo"]), (2, ["demo", "Later"])]:
        for slug in slugs:
            (folder / "lessons" / slug).mkdir(parents=True, exist_ok=True)
            (folder / "lessons" / slug / "data.csv").write_bytes(b"n\n%d\n" % number)
            text = LESSON.format(number) if slug == "demo" else "# %% [markdown]\n# # Later\n"
            (folder / "lessons" / slug / "lesson.py").write_text(text)
        build_site(folder / str(number), folder / "lessons")
    return folder


@pytest.fixture
def publish(builds, tmp_path):
    """Puts a build in place, and gives the folder to serve."""

    def publish(number):
        (tmp_path / "site").unlink(missing_ok=True)
        (tmp_path / "site").symlink_to(builds / str(number), target_is_directory=True)
        return tmp_path / "site"

    return publish


def assert_runs(page, server, number):
    page.goto(f"{server.url}en/demo/")
    expect(page.locator("h1")).to_have_text(f"Build {number}")
    assert printed(page.locator("py-cell"), None) == shows(number)


def test_a_saved_copy_stays_whole_until_its_replacement_is(new_page, host, publish):
    server = host(publish(1))
    page = first_visit(new_page, server, "en/")
    server.faults["/runtime/matplotlib-rest"] = missing
    page.locator("offline-save button").click()
    expect(page.locator("offline-save")).to_contain_text("Saving broke off")
    page.wait_for_timeout(500)  # No download that was under way may overwrite that.
    assert "Saving broke off" in page.locator("offline-save").inner_text()
    server.faults.clear()
    save(page)

    # The folder is being replaced, and is empty for a moment.
    server.faults["/"] = missing
    page.goto(f"{server.url}en/demo/")
    expect(page.locator("h1")).to_have_text("Build 1")

    # The reader opens one page of the new build, and the server is lost before all of it has come.
    publish(2)
    server.faults = {"data.csv": drop}
    page.goto(f"{server.url}en/")
    expect(page.locator("main")).to_contain_text("Build 2")
    expect(page.locator("offline-save")).to_contain_text("earlier version. It still works")
    server.faults = {"/": drop}
    assert_runs(page, server, 1)

    server.faults.clear()
    server.requests.clear()
    page.goto(f"{server.url}en/")
    expect(page.locator("offline-save")).to_contain_text("Saved: the whole site")
    assert not [path for path in server.requests if "/runtime/" in path]
    server.faults["/"] = drop
    assert_runs(page, server, 2)
    assert printed(page.locator("py-cell"), "import sqlite3\n1") == "1"
    # In lower case, as Netlify writes it, and without its last slash.
    page.goto(f"{server.url}en/later#end")
    assert page.url == f"{server.url}en/later/#end"
    expect(page.locator("h1")).to_have_text("Later")


def test_another_site_can_take_the_address_over(new_page, host, publish):
    server = host(publish(1))
    page = first_visit(new_page, server, "en/")
    other = b"<h1>Something else</h1>"
    server.faults["sw.js"] = missing
    server.faults["/"] = lambda handler: handler.send_bytes(other, {"Content-Type": "text/html"})
    page.goto(server.url)
    expect(page.locator("h1")).to_have_text("Something else")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_an_open_tab_never_runs_on_the_new_data(new_page, host, publish, service_workers):
    server = host(publish(1))
    page = without_warm_up(new_page(service_workers=service_workers))
    page.goto(f"{server.url}en/demo/")
    if service_workers == "allow":
        expect(page.locator("offline-save")).to_contain_text("MB")
    publish(2)
    cell = page.locator("py-cell")
    assert "data.csv has changed since this page was opened" in run(cell).everything
    button(cell, "Reload the page").click()
    expect(page.locator("h1")).to_have_text("Build 2")
    expect(cell).to_have_attribute("state", "idle")
    assert printed(cell, None) == shows(2)


def test_pages_that_netlify_rewrites_and_line_ends_that_git_does(new_page, host, builds, tmp_path):
    site = shutil.copytree(builds / "1", tmp_path / "site")
    for path in site.rglob("*"):
        # git converts no file that holds either of these.
        if path.is_file() and not re.search(rb"[\0\r]", data := path.read_bytes()):
            path.write_bytes(data.replace(b"\n", b"\r\n"))
    server = host(site, Netlify)
    page = first_visit(new_page, server, "en/demo/")
    assert printed(page.locator("py-cell"), None) == shows(1)
    server.faults["/"] = drop
    assert_runs(page, server, 1)
    page.goto(f"{server.url}en/licences/")
    expect(page.locator("h1")).to_have_text("Licences")


def test_git_leaves_the_line_ends_of_a_build_alone(builds, tmp_path):
    for name in (".gitattributes", "en/demo/data.csv"):
        shutil.copy(builds / "1" / name, tmp_path)
    git = ["git", "-C", tmp_path, "-c", "core.autocrlf=true"]
    for command in (["init", "-q"], ["add", "."], ["checkout-index", "-a", "--prefix=out/"]):
        subprocess.run([*git, *command], check=True)
    assert (tmp_path / "out/data.csv").read_bytes() == b"n\n1\n"


def test_on_cloudflare_pages_a_wrong_address_ends_and_the_site_is_kept(new_page, host, publish):
    server = host(publish(1), CloudflarePages)
    page = new_page(service_workers="allow")
    assert page.goto(f"{server.url}en/no/such/").status == 404
    page.get_by_role("link", name="Go to the home page").click()
    expect(page.locator("offline-save")).to_contain_text("MB")
    server.faults["/"] = drop
    page.get_by_role("link", name="Start the first lesson").click()
    expect(page.locator("h1")).to_have_text("Build 1")


def test_a_host_that_answers_everything_with_the_entrance_is_asked_only_twice(page, host, builds):
    server = host(builds / "1")
    entrance = (builds / "1" / "index.html").read_bytes()
    server.faults["/"] = lambda handler: handler.send_bytes(entrance, {"Content-Type": "text/html"})
    page.goto(f"{server.url}wrong/", wait_until="commit")
    page.wait_for_url("**/wrong/en/index.html", wait_until="networkidle")
    assert page.url == f"{server.url}wrong/en/index.html"


@pytest.fixture
def nginx(builds, tmp_path):
    """The manual's recipe, on a port of loopback. It gives the address."""
    recipe = re.search(
        r"```nginx\n(.*?)```", (PROJECT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = recipe[1].replace("listen 80", f"listen 127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            types {{ text/html html; text/css css; application/javascript js; image/svg+xml svg; }}
            default_type application/octet-stream; access_log off;
            {"".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            {server.replace("/srv/communitylab", str(builds / "1"))}
        }}""")
    command = [browsers.ensure("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not (tmp_path / "nginx.pid").exists():
            time.sleep(0.02)
        assert process.poll() is None
        yield f"http://127.0.0.1:{port}/"
        process.terminate()


def test_the_nginx_recipe(new_page, nginx, builds):
    def headers(path):
        with urlopen(Request(nginx + path, headers={"Accept-Encoding": "gzip"})) as response:
            return response.headers["Content-Encoding"], response.headers["Cache-Control"]

    archive = next((builds / "1").glob("runtime/python-boot.*")).name
    assert headers("cell.js") == headers("en/demo/") == ("gzip", "no-cache")
    assert headers(f"runtime/{archive}") == (None, "max-age=31536000, immutable")
    page = new_page(service_workers="allow")
    assert page.goto(f"{nginx}en/wrong/").status == 404
    expect(page.get_by_role("link", name="回到首页")).to_be_visible()
    page.goto(f"{nginx}en/demo")
    assert printed(page.locator("py-cell"), None) == shows(1)
    expect(page.locator("offline-save")).to_contain_text("MB")
