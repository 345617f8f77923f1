"""Safari's engine, as WebKitGTK. It has no JSPI."""

import os
import subprocess

import browsers
import pytest
from cells import RUN, Outcome
from embedding import link, reaching
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

PATIENCE_SECONDS = 240
# Compositing in software, and optimising code that runs only once, would take most of the time.
THRIFTY = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}


@pytest.fixture
def webkit(tmp_path):
    command = [browsers.ensure("display"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
            screen = {"DISPLAY": f":{display.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = Service(
                browsers.ensure("webkit"), env=os.environ | folders | screen | THRIFTY
            )
            with webdriver.WebKitGTK(Options(), service) as driver:
                driver.command_executor.client_config.timeout = PATIENCE_SECONDS
                driver.set_script_timeout(PATIENCE_SECONDS)
                yield driver
        finally:
            display.terminate()


def run(webkit, cell, code=None):
    return Outcome(**webkit.execute_script(f"return ({RUN})(...arguments)", cell, code))


def wait_for(webkit, condition):
    WebDriverWait(webkit, PATIENCE_SECONDS, 0.1).until(lambda _: condition())


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_a_confined_link_stop_a_lesson_and_a_late_import(webkit, host, dist, tmp_path):
    server, other = host(dist), host(tmp_path)
    other.headers["Access-Control-Allow-Origin"] = "*"
    webkit.get(f"{server.url}en/consensus/{link(experiment=reaching(other.url))}")
    cell = webkit.find_element("tag name", "py-cell")

    def press(name):
        button = cell.find_element("xpath", f".//button[.='{name}']")
        webkit.execute_script("arguments[0].click()", button)

    def shown():
        return cell.find_element("css selector", "[data-output]").get_property("textContent")

    wait_for(webkit, lambda: "came from a link" in cell.text)
    press("Run")
    wait_for(webkit, lambda: cell.get_dom_attribute("state") == "error")
    assert "Make it my version" in shown()
    assert other.requests == []

    webkit.execute_script("arguments[0].code = \"print('in')\\nwhile True: pass\"", cell)
    press("Run")
    wait_for(webkit, lambda: shown().strip() == "in")
    press("Stop")
    assert cell.get_dom_attribute("state") == "stopped"

    press("Back to my version")
    lesson = run(webkit, cell)
    assert (lesson.state, len(lesson.figures)) == ("done", 1), lesson.everything
    assert "0.978" in lesson.text

    assert not any("/runtime/community-" in path for path in server.requests)
    late = "import community, networkx as nx\ncommunity.best_partition(nx.path_graph(2))"
    assert run(webkit, cell, late).text == "{0: 0, 1: 0}"
    assert any("/runtime/community-" in path for path in server.requests)
    assert run(webkit, cell, reaching(other.url)).state == "done"
    assert len(other.requests) == 4
