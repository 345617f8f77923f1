"""The libraries that reading needs work in the page, and only their own files fetch them."""

import base64
import io

import cells
import numpy as np
import scipy.io
import xlwt


def test_each_kind_of_file_fetches_only_its_own_library(page, host, dist):
    server = host(dist)
    cell = cells.open_playground(page, server.url)

    def read(content):
        """The nodes, and the packages that were fetched to read them."""
        before = len(server.requests)
        code = f"""
            import base64, pathlib, communitylab as cl
            pathlib.Path("file").write_bytes(base64.b64decode({base64.b64encode(content)}))
            print(*cl.read_network("file", quiet=True))
        """
        nodes = cells.printed(cell, code).splitlines()[0]
        names = [path.rpartition("/runtime/")[2] for path in server.requests[before:]]
        return nodes, {name for name in ("chardet", "calamine", "scipy") if name in str(names)}

    assert read("from,to\nJosé,胰岛素\n".encode()) == ("José 胰岛素", set())
    assert read(b'{"links": [{"source": "a", "target": "b"}]}') == ("a b", set())
    np.save(saved := io.BytesIO(), 1 - np.eye(2))
    assert read(saved.getvalue()) == ("1 2", set())
    assert read("from,to\nConceição,Ana\n".encode("cp1252")) == ("Conceição Ana", {"chardet"})

    book = xlwt.Workbook()
    row = book.add_sheet("Edges").row(0)
    row.write(0, "TP53")
    row.write(1, 7157)
    book.save(saved := io.BytesIO())
    assert read(saved.getvalue()) == ("TP53 7157", {"calamine"})
    scipy.io.savemat(saved := io.BytesIO(), {"A": 1 - np.eye(2)}, do_compression=True)
    assert read(saved.getvalue()) == ("1 2", {"scipy"})

    # A damaged workbook must not take Python down with it.
    code = """
        import pathlib, communitylab as cl
        content = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(range(256)) * 9
        pathlib.Path("file").write_bytes(content)
        print(cl.open_network("file").error)
    """
    assert "damaged workbook" in cells.printed(cell, code)
