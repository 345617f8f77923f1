import datetime
import io
import random
import re
import zipfile

import openpyxl
import pytest
import xlwt

import communitylab as cl

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def test_the_sheet_with_edges_is_read_as_shown(edges):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    for row in [("made", "today"), ("by", "me")] * 5:
        book.active.append(row)
    sheet = book.create_sheet("Edges")
    march = datetime.datetime(2020, 3, 1)
    for row in [(), (None, "from", "to", "weight"), (None, march, 7, 0.5), (None, 12.0, "胰", "2")]:
        sheet.append(row)
    sheet["B3"].number_format = "d-mmm"
    book.save(saved := io.BytesIO())
    assert edges(saved.getvalue(), "a.xlsx") == {"1-Mar 7": 0.5, "12 胰": 2}
    assert edges(saved.getvalue(), "a.xlsx", sheet="Notes") == {"made today": None, "by me": None}
    with pytest.raises(cl.NetworkFileError, match="Notes, Edges"):
        edges(saved.getvalue(), "a.xlsx", sheet="Data")


def workbook(sheet):
    """A workbook with this XML as its sheet. Shared string 0 is "a", and 1 is "b" in two runs."""
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    kind = openpyxl.xml.constants.SHARED_STRINGS
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    strings = "<si><t>a</t></si><si><r><t>b</t></r><r><t> </t></r></si>"
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{strings}</sst>'
    parts["xl/worksheets/sheet1.xml"] = sheet
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


SHEET = (
    f'<worksheet xmlns="{MAIN}"><cols><col min="1" max="1"/></cols><sheetData>'
    '<row r="1" spans="1:3"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c>'
    '<c r="C1"><v>1E-3</v></c><c r="D1" s="0"/></row><row r="2"/>'
    '<row r="3"><c r="A3" t="inlineStr"><is><t>R&amp;D</t></is></c>'
    '<c r="B3"><v>250.00999999999999</v></c><c r="C3"><f>1+1</f><v>2</v></c></row>'
    '<row r="4"><c r="A4" t="str"><f t="shared" si="0"/><v>胰</v></c>'
    '<c r="B4" t="inlineStr"><is><r><t>IL</t></r><r><t>6</t></r><rPh><t>x</t></rPh></is></c>'
    '<c r="C4" t="n"><v>3.0</v></c></row></sheetData><rowBreaks/></worksheet>'
)
WRITERS = {
    "Excel": SHEET,
    "prefixes": re.sub(r"(</?)", r"\1x:", SHEET).replace("xmlns=", "xmlns:x="),
    "no references": re.sub(r' r="\w+"', "", SHEET),
    "references last": re.sub(r'( r="\w+")([^>/]*)', r"\2\1", SHEET),
    "indented": SHEET.replace("><", ">\r\n  <"),
    "single quotes": SHEET.replace('"', "'"),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_spellings_of_a_sheet(edges, writer):
    expected = {"a b": 0.001, "250.01 R&D": 2, "IL6 胰": 3}
    assert edges(workbook(WRITERS[writer]), "a.xlsx") == expected


def test_a_long_sheet_with_gaps_agrees_with_what_was_written(read):
    rng = random.Random(0)
    rows = [(f"<{i}>", rng.choice([None, "x"]), i, rng.randint(1, 9) / 8) for i in range(3000)]
    book = openpyxl.Workbook()
    for row in [("from", "note", "to", "weight"), *rows]:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    G = read(saved.getvalue(), "a.xlsx")
    assert list(G.edges(data="weight")) == [(u, str(v), w) for u, _, v, w in rows]


def test_errors_name_the_row(read):
    with pytest.raises(cl.NetworkFileError, match="line 4: the weight “#DIV/0!”"):
        read(workbook(SHEET.replace('"n"><v>3.0', '"e"><v>#DIV/0!')), "a.xlsx")


def test_a_sheet_that_is_cut_off_is_refused(read):
    with pytest.raises(cl.NetworkFileError, match="damaged"):
        read(workbook(SHEET.rpartition("<row ")[0]), "a.xlsx")


def test_damage_within_a_sheet_gives_a_graph_or_our_own_error(read):
    rng = random.Random(0)
    refused = 0
    for _ in range(100):
        at = rng.randrange(len(SHEET))
        piece = rng.choice(["", "<", "&", "9" * 30, "ZZZZ", "<c>" * 5000, "<c " * 5000])
        try:
            assert len(read(workbook(SHEET[:at] + piece + SHEET[at + 3 :]), "a.xlsx"))
        except cl.NetworkFileError:
            refused += 1
    assert refused


def with_parts(content, change):
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(new := io.BytesIO(), "w") as archive,
    ):
        for name in old.namelist():
            archive.writestr(name, change(name, old.read(name).decode()))
    return new.getvalue()


def test_a_strict_workbook_and_one_with_odd_styles(edges):
    def strict(name, xml):
        xml = xml.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
        return xml.replace(
            "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"
        )

    def odd(name, xml):
        return re.sub("<fill>.*?</fill>", "<fill/>", xml).replace(
            'family val="2"', 'family val="34"'
        )

    for change in (strict, odd):
        assert edges(with_parts(workbook(SHEET), change)) == edges(workbook(SHEET))


def test_ods(edges):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{value}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    rows = [("from", "to", "weight"), ("007", "b", 0.5), ("b", "胰", 2)]
    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    assert edges(saved.getvalue(), "a.ods") == {"007 b": 0.5, "b 胰": 2}


def test_xls(edges):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Edges")
    for i, row in enumerate([("from", "to", "weight"), ("007", 7157, 0.5), (7157, "胰", 2)]):
        for j, value in enumerate(row):
            sheet.write(i, j, value)
    book.save(saved := io.BytesIO())
    assert edges(saved.getvalue(), "a.xls") == {"007 7157": 0.5, "7157 胰": 2}
