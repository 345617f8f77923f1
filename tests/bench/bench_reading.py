"""Reading STRING's whole human file and million-row tables, and refusing a file too large."""

import gzip
import io
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import openpyxl
from report import row

import communitylab as cl

ROWS = 1_000_000


def timed(work, *args, **options):
    start = time.process_time()
    work(*args, **options)
    return time.process_time() - start


def table(template):
    """Rows of two numbers below 20,000, a weight, and the row's own number."""
    rng = np.random.default_rng(0)
    columns = [*rng.integers(20_000, size=(2, ROWS)).tolist(), rng.random(ROWS).tolist()]
    return "".join(map(template.format, *columns, range(1, ROWS + 1))).encode()


def write_workbook(path):
    """A workbook with the XML that Excel writes. openpyxl would take minutes to write it."""
    cells = '<c r="A{3}" t="s"><v>{0}</v></c><c r="B{3}" t="s"><v>{1}</v></c>'
    rows = table('<row r="{3}" spans="1:3">' + cells + '<c r="C{3}"><v>{2:.3f}</v></c></row>')
    namespace = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    strings = "".join(f"<si><t>G{i}</t></si>" for i in range(20_000))
    sheet = f"<worksheet {namespace}><sheetData>{rows.decode()}</sheetData></worksheet>"
    kind = openpyxl.xml.constants.SHARED_STRINGS
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    parts["xl/sharedStrings.xml"] = f"<sst {namespace}>{strings}</sst>"
    parts["xl/worksheets/sheet1.xml"] = sheet
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def write_string(path):
    """As the human file: 13.7 million rows, each pair in both directions, 3.5% from 700 up."""
    rng = np.random.default_rng(0)
    count = 19_700
    steps = rng.choice(np.arange(1, count // 2), 348, replace=False)
    names = np.array([f"9606.ENSP{17 * i:011d} " for i in range(count)], "S21")
    scores = np.array([f"{score}\n" for score in range(1000)], "S4")
    strengths = np.where(
        rng.random(9973) < 0.035, *rng.integers([[700], [150]], [[1000], [700]], (2, 9973))
    )
    with gzip.open(path, "wb", 1) as file:
        file.write(b"protein1 protein2 combined_score\n")
        for one in range(count):
            others = np.sort(np.concatenate([one + steps, one - steps]) % count)
            rows = np.empty(len(others), "S21, S21, S4")
            rows["f0"], rows["f1"] = names[one], names[others]
            rows["f2"] = scores[strengths[(one * others + one + others) % 9973]]
            file.write(rows.tobytes())


def peak_megabytes():
    """In the page, the size of Python's memory, which never shrinks."""
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAP8.length / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3


def refuse(path):
    try:
        cl.read_network(path)
    except cl.NetworkFileError:
        return
    raise AssertionError(f"{path.name} was not refused")


def report(case, ours, theirs=None, *, target=15):
    versus = {} if theirs is None else {"theirs": f"{theirs:.1f} s", "ratio": theirs / ours}
    row(case, ours=f"{ours:.1f} s", target=f"< {target} s", met=ours < target, **versus)


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "network")

    write_string(path)
    seconds = timed(cl.read_network, path, threshold=700, quiet=True)
    report("read 13.7 million rows of STRING, gzipped, from 700 up", seconds, target=60)
    memory = peak_megabytes() + path.stat().st_size / 1e6
    row("its memory, with the file", ours=f"{memory:.0f} MB", target="< 1500 MB", met=memory < 1500)

    path.write_bytes(table("G{},G{},{:.3f}\n"))
    report(
        "read a million rows of CSV, beside nx.read_weighted_edgelist",
        timed(cl.read_network, path, quiet=True),
        timed(nx.read_weighted_edgelist, path, delimiter=","),
        target=5,
    )

    header = b"protein1 protein2 neighborhood fusion coexpression database combined_score\n"
    string = table("9606.ENSP{:011d} 9606.ENSP{:011d} 0 0 62 0 {:.3f}\n")
    path.write_bytes(gzip.compress(header + string, 1))
    report("read a million rows of STRING, gzipped", timed(cl.read_network, path, quiet=True))

    path.write_bytes(table('"基因{}";"基因{}";{:.3f}\n').decode().replace(".", ",").encode("gbk"))
    report(
        "read a million quoted rows in GBK, with decimal commas",
        timed(cl.read_network, path, quiet=True),
    )

    write_workbook(path)
    report("read a million rows of xlsx", timed(cl.read_network, path, quiet=True))

    path.write_bytes(gzip.compress(b"a b\n" * 2_500_000) * 100)
    row("refuse 1 GB, gzipped", ours=f"{timed(refuse, path):.1f} s")
