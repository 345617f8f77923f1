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


@pytest.fixture
def webkit(tmp_path):
    command = [browsers.ensure("display"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
            screen = {"DISPLAY": f":{display.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = Service(browsers.ensure("webkit"), env=os.environ | folders | screen)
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


def test_a_lesson_stop_a_late_import_and_a_confined_link(webkit, host, dist, tmp_path):
    server, other = host(dist), host(tmp_path)
    other.headers["Access-Control-Allow-Origin"] = "*"
    webkit.get(f"{server.url}en/consensus/")
    cell = webkit.find_element("tag name", "py-cell")

    def press(name):
        button = cell.find_element("xpath", f".//button[.='{name}']")
        webkit.execute_script("arguments[0].click()", button)

    def shown():
        return cell.find_element("css selector", "[data-output]").get_property("textContent")

    lesson = run(webkit, cell)
    assert (lesson.state, len(lesson.figures)) == ("done", 1), lesson.everything
    assert "0.978" in lesson.text

    webkit.execute_script("arguments[0].code = \"print('in')\\nwhile True: pass\"", cell)
    press("Run")
    wait_for(webkit, lambda: shown().strip() == "in")
    press("Stop")
    assert cell.get_dom_attribute("state") == "stopped"

    late = "import networkx as nx\nprint(nx.pagerank(nx.path_graph(2)))"
    assert not any("scipy" in path for path in server.requests)
    assert run(webkit, cell, late).text == "{0: 0.5, 1: 0.5}"

    fragment = link(**{cell.get_dom_attribute("id"): reaching(other.url)})
    webkit.execute_script("location.hash = arguments[0]", fragment)
    wait_for(webkit, lambda: "came from a link" in cell.text)
    press("Run")
    wait_for(webkit, lambda: cell.get_dom_attribute("state") == "error")
    assert "Make it my version" in shown()
    assert other.requests == []
    press("Make it my version")
    assert run(webkit, cell).state == "done"
    assert len(other.requests) >= 3
