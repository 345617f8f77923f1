"""From a researcher's files to an archive, through the controls alone."""

import gzip
import io
import itertools
import os
import subprocess
import sys
import zipfile
from collections import Counter

import networkx as nx
import numpy as np
import openpyxl
import pytest
from apps import App
from embedding import code_of, downloaded, link, set_code, without_warm_up
from playwright.sync_api import expect
from released import RELEASED_WORKBENCH, store
from scipy.stats import hypergeom

from communitylab_builder.paths import SITE

COMPLEXES = [[f"Y{letter}L{n:03}W" for n in range(7)] for letter in "ABC"]
REGIONS = [f"{system}_{n}" for system in ("Vis", "Motor", "Default") for n in range(8)]


@pytest.fixture(scope="module")
def app(new_module_page, site):
    app = App(new_module_page(viewport={"width": 1280, "height": 760}), f"{site}en/workbench/")
    app.requests = []
    app.page.context.on("request", lambda request: app.requests.append(request))
    return app


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Stand-ins for a SIF file with GO-slim terms, and for brain matrices with their labels."""
    folder = tmp_path_factory.mktemp("files")
    pairs = [pair for each in COMPLEXES for pair in itertools.combinations(each, 2)]
    rows = [f"{u}\tpp\t{v}" for u, v in [*pairs, ("YAL000W", "YBL000W")]]
    rows += [f"FACTOR\tpd\t{each[0]}" for each in COMPLEXES]
    (folder / "yeast.sif").write_text("\n".join(rows))
    terms = [
        f"{node}\tSEPT{7 * i + n}\tS{i}0{n}\tC\t{term}\tGO:000000{i}\tORF|Verified"
        for i, term in enumerate(["ribosome", "nucleolus", "proteasome"])
        for n, node in enumerate(COMPLEXES[i])
    ]
    (folder / "slim.tab.gz").write_bytes(gzip.compress("\n".join(terms).encode()))

    rng = np.random.default_rng(0)
    signals = rng.normal(size=(3, 80))
    series = np.repeat(signals - signals.mean(axis=0), 8, axis=0) + rng.normal(size=(24, 80)) / 2
    np.savetxt(folder / "functional.csv", np.corrcoef(series), delimiter=",", fmt="%.5f")
    sides = np.kron(np.eye(2), np.ones((12, 12))) * 8 + np.eye(24, k=12) + np.eye(24, k=-12)
    np.savetxt(folder / "structural.csv", sides - 8 * np.eye(24), delimiter=",", fmt="%d")
    (folder / "labels.csv").write_text(",".join(REGIONS))
    return folder


def give(app, *paths, step="Data"):
    if app.page.locator("py-app[data-view=app]").count():
        app.open(step)
    app.drop(*paths)


def archive_of(app, folder):
    app.open("Export")
    return zipfile.ZipFile(downloaded(app.panel.get_by_role("link", name="all-files"), folder))


def sheets(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    tables = {sheet.title: list(sheet.values) for sheet in book}
    return {
        name: [dict(zip(header, row, strict=True)) for row in rows]
        for name, (header, *rows) in tables.items()
    }


def groups(nodes):
    found = {}
    for row in nodes:
        found.setdefault(row["community"], []).append(row["node"])
    return sorted(map(sorted, found.values()))


def test_one_type_of_edge_with_gene_sets_from_file_to_archive(app, files, tmp_path):
    give(app, files / "yeast.sif")
    expect(app.stage).to_contain_text("22 nodes")
    expect(app.panel).to_contain_text("yeast.sif: SIF")
    app.open("Edges")
    expect(app.panel.get_by_role("spinbutton")).to_be_hidden()
    app.tick("pd", False)
    give(app, files / "slim.tab.gz", step="Meaning")
    expect(app.stage).to_contain_text("nucleolus")
    assert not [request.url for request in app.requests if "matplotlib" in request.url]

    archive = archive_of(app, tmp_path)
    book = sheets(archive.read("communities.xlsx"))
    assert groups(book["nodes"]) == COMPLEXES
    assert {row["symbol"] for row in book["nodes"]} == {f"SEPT{n}" for n in range(21)}
    assert {row["name"] for row in book["communities"]} == {"ribosome", "nucleolus", "proteasome"}
    assert book["enrichment"][0]["p"] == pytest.approx(hypergeom.sf(6, 21, 7, 7), rel=1e-3)
    labels = {row["node"]: row["community"] for row in book["nodes"]}
    G = nx.read_graphml(io.BytesIO(archive.read("communities.graphml")))
    assert (dict(G.nodes(data="community")), G.number_of_edges()) == (labels, 64)
    assert archive.read("figure.pdf").startswith(b"%PDF")
    assert b"SEPT20" in archive.read("explorer.html")
    assert b"yeast.sif" in archive.read("methods.txt")
    assert {request.method for request in app.requests} == {"GET"}

    archive.extract("analysis.py", files)
    environment = os.environ | {"MPLBACKEND": "agg"}
    subprocess.run([sys.executable, "analysis.py"], cwd=files, env=environment, check=True)
    again = sheets((files / "results/communities.xlsx").read_bytes())
    assert {row["node"]: row["community"] for row in again["nodes"]} == labels


def test_a_signed_matrix_with_its_labels_and_a_second_network(app, files, tmp_path):
    give(app, files / "labels.csv", files / "functional.csv")
    app.open("Edges")
    app.tick("Use negative weights")
    expect(app.panel).to_contain_text("24 nodes, 276 edges")
    archive = archive_of(app, tmp_path)
    nodes = sheets(archive.read("communities.xlsx"))["nodes"]
    assert groups(nodes) == sorted([REGIONS[:8], REGIONS[8:16], REGIONS[16:]])
    assert b"signed" in archive.read("methods.txt")

    give(app, files / "structural.csv", step="Compare")
    pairs = Counter((n // 8, n // 12) for n in range(24))
    both, a, b, every = sum(n * (n - 1) / 2 for n in pairs.values()), 3 * 28, 2 * 66, 276
    ari = (both - a * b / every) / ((a + b) / 2 - a * b / every)
    expect(app.panel).to_contain_text(f"{ari:.2f}"[:-1])
    expect(app.stage.locator("[data-kind=network]")).to_contain_text("Vis_")
    app.open("Compare", "Cut in two")
    expect(app.stage.get_by_role("link", name="bisection.xlsx")).to_be_attached()


def test_a_sample_names_its_communities(new_page, site):
    app = App(new_page(viewport={"width": 1280, "height": 760}), f"{site}en/workbench/")
    app.press("Human proteins")
    expect(app.stage).to_contain_text("proteasome complex")
    app.open("Meaning")
    app.tick("sample", False)
    expect(app.stage).not_to_contain_text("proteasome complex")


def test_every_view_shows_something(app, files):
    give(app, files / "yeast.sif")
    give(app, files / "slim.tab.gz", step="Meaning")
    app.tick("survive")
    views = {"Scales": ["Nesting", "Scan"], "Meaning": ["Tests", "Roles", "Matrix"]}
    for step, names in (views | {"Compare": ["A and B"]}).items():
        for name in names:
            app.open(step, name)
            expect(app.stage.locator("img, canvas").first).to_be_visible()
    expect(app.page.locator("py-cell[state=error]")).to_have_count(0)


def test_a_mistake_gets_a_sentence_and_the_last_result_stays(app, files, tmp_path):
    give(app, files / "functional.csv")
    expect(app.stage).not_to_contain_text("Vis_")
    app.open("Edges")
    app.enter("Lowest weight", 700)
    expect(app.problem_beside("Lowest weight")).to_contain_text("700")
    expect(app.banner).to_contain_text("earlier result")
    expect(app.stage).to_contain_text("24 nodes")

    for name, data in [("paper.pdf", b"%PDF-1.7\n\x00\xff"), ("bad.csv", b"a,b,1\nb,c,high\n")]:
        (tmp_path / name).write_bytes(data)
        give(app, tmp_path / name)
        expect(app.problem_beside("Your network")).to_contain_text(name)
    assert "Traceback" not in app.page.locator("py-app").inner_text()

    (tmp_path / "pets.csv").write_text("Hund,Katze\nAnn,Bob\nBob,Cy\nCy,Ann\n")
    give(app, tmp_path / "pets.csv")
    app.panel.get_by_role("group", name="How is this file meant?").get_by_role(
        "button"
    ).last.click()
    expect(app.stage).to_contain_text("3 nodes")
    expect(app.banner).to_be_hidden()


def test_a_column_is_chosen_and_an_export_replaces_no_input(app, tmp_path):
    G = nx.ring_of_cliques(3, 4)
    for number, (u, v) in enumerate(G.edges):
        G.edges[u, v].update(weight=1 + number % 2, year=1990 + number)
    nx.write_graphml(G, tmp_path / "communities.graphml")
    give(app, tmp_path / "communities.graphml")
    app.open("Edges")
    app.enter("Lowest weight", 2)
    app.open("Export")
    app.open("Data")
    app.choose("Weight", "year")
    expect(app.stage).to_contain_text("21 edges")


def test_changed_code_gets_a_traceback(app, files):
    give(app, files / "yeast.sif")
    app.open("Edges")
    cell = app.page.locator("#edges")
    app.panel.get_by_role("button", name="Code").click()
    set_code(cell, code_of(cell) + "\nint('x')")
    expect(app.banner).to_be_visible()
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell).to_contain_text("Traceback")
    cell.get_by_role("button", name="Reset").click()
    expect(cell).to_have_attribute("state", "done")
    app.settle()
    app.panel.get_by_role("button", name="Code").click()
    expect(app.banner).to_be_hidden()


def test_a_change_cuts_in_ahead_of_the_scan_and_stopping_it_keeps_python(app, tmp_path):
    nx.write_edgelist(nx.barabasi_albert_graph(3000, 5, 0), tmp_path / "slow.txt", data=False)
    app.open("Data")
    app.drop(tmp_path / "slow.txt", wait=False)
    expect(app.status).to_contain_text("%")
    expect(app.page.locator("#search")).to_have_attribute("state", "running")
    expect(app.stage).to_contain_text("3,000 nodes")
    app.page.get_by_role("button", name="Scales").click()
    app.enter("Resolution", 2, wait=False)
    expect(app.panel).to_contain_text("γ = 2,")
    expect(app.page.locator("#search")).to_have_attribute("state", "running")
    reading = app.page.locator("#network [data-kind=table]").element_handle()
    app.status.get_by_role("button", name="Stop").click()
    app.enter("Resolution", 3)
    expect(app.panel).to_contain_text("γ = 3,")
    expect(app.page.locator("#search")).to_have_attribute("state", "stopped")
    assert reading.evaluate("table => table.isConnected"), "the file was read again"


def test_on_a_phone_in_chinese_and_after_a_reload(new_page, site, files):
    page = new_page(viewport={"width": 390, "height": 750})
    app = App(page, f"{site}zh/workbench/")
    expect(page.get_by_role("button", name="选择文件").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="空手道俱乐部")).to_be_in_viewport(ratio=1)
    app.drop(files / "yeast.sif", wait=False)
    expect(page.locator("py-app")).to_have_attribute("data-view", "app")
    page.reload()
    expect(app.problem_beside("你的网络文件")).to_contain_text("请重新选择或拖入 yeast.sif")
    expect(app.stage.locator("[data-kind]")).to_have_count(0)
    app.drop(files / "yeast.sif")
    expect(app.stage).to_contain_text("22 个节点")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.add_script_tag(path=SITE.parent / "node_modules" / "axe-core" / "axe.min.js")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("async () => (await axe.run()).violations")
        assert [each for each in found if each["impact"] in ("serious", "critical")] == []


def test_a_link_opens_as_a_notebook_and_runs_nothing(page, site):
    without_warm_up(page).goto(f"{site}en/workbench/{link(edges='print(1)')}")
    expect(page.locator("py-app")).to_have_attribute("data-view", "notebook")
    expect(page.locator("#edges .cm-content")).to_have_text("print(1)")
    expect(page.locator("py-cell:not([state=idle])")).to_have_count(0)


def test_drafts_and_links_of_the_six_cells_open_and_run_in_the_notebook(page, site):
    released = RELEASED_WORKBENCH
    page.goto(f"{site}en/workbench/")
    store(page, released["storage"])
    page.reload()
    page.get_by_role("link", name="Open them as a notebook").click()
    assert {id: code_of(page.locator(f"#{id}")) for id in released["codes"]} == released["codes"]

    page.evaluate("localStorage.clear()")
    page.goto(f"{site}en/workbench/{released['link']}")
    page.wait_for_url("**/workbench-notebook/**")
    for id in ("read", "consensus"):
        cell = page.locator(f"#{id}")
        expect(cell).to_contain_text("came from a link")
        assert code_of(cell) == released["codes"][id]
        cell.get_by_role("button", name="Run", exact=True).click()
        expect(cell).to_have_attribute("state", "done")
    expect(cell).to_contain_text("γ = 2,")
