"""Code from elsewhere behaves as it does on a desktop. The tests share one Python."""

import cells
import pytest
from cells import printed, run
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def cell(new_module_page, site):
    return cells.open_playground(new_module_page(), site)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("if __name__ == '__main__':\n    print('main')", "main"),
        (
            """
            import dataclasses, pickle
            @dataclasses.dataclass
            class Gene:
                name: str
            pickle.loads(pickle.dumps(Gene("TP53")))
            """,
            "Gene(name='TP53')",
        ),
        ("import asyncio\nawait asyncio.sleep(0.01, 'awaited')", "'awaited'"),
        ("import asyncio\nasyncio.run(asyncio.sleep(0.01, 'ran'))", "'ran'"),
        ("import time\nt = time.time()\ntime.sleep(0.2)\ntime.time() - t >= 0.19", "True"),
        ("%matplotlib inline\n%pip install -q numpy\n!pip install communitylab\n1", "1"),
        (">>> for i in range(2):\n...     print(i)\n0\n1", "0\n1"),
        ("# note\n    if True:\n        print('indented')", "indented"),
        ("if True:\n\xa0\xa0\xa0\xa0print('a\xa0b')", "a\xa0b"),
        ("print(type(1))\nprint('<b>x</b>')", "<class 'int'>\n<b>x</b>"),
        ("1 + 1;", ""),
        (
            """
            import matplotlib, PIL.ImageFont
            path = f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSerif-Bold.ttf"
            PIL.ImageFont.truetype(path).getname()
            """,
            "('DejaVu Serif', 'Bold')",
        ),
        ("from IPython.display import Markdown, display\ndisplay(Markdown('**a**'))", "**a**"),
        ("```python\nIn [1]: 1 + 1\nOut[1]: 2\n```", "2"),
        ("from tqdm.notebook import trange\nsum(trange(3, disable=True))", "3"),
        (
            """
            import asyncio
            async def fail():
                raise ValueError
            try:
                asyncio.run(fail())
            except ValueError:
                print("caught")
            """,
            "caught",
        ),
        (
            """
            from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
            from multiprocessing import Pool
            shared = [1, 2, 3]
            for kind in (ProcessPoolExecutor, ThreadPoolExecutor):
                with kind(max_workers=2) as pool:
                    jobs = [pool.submit(list.pop, shared) for _ in range(2)]
                    print(sorted(job.result() for job in as_completed(jobs)))
            with Pool(processes=2) as pool:
                print(pool.starmap(pow, [(2, 3)]), pool.map_async(abs, [-1]).get(timeout=1))
                pool.apply_async(abs, (-2,), callback=print).wait()
            """,
            "[3, 3]\n[2, 3]\n[8] [1]\n2",
        ),
        ("import os\nos.write(1, b'raw');", "raw"),
        (
            """
            import io, sys
            sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
            print("社团")
            """,
            "社团",
        ),
        ("import inspect\ndef f(): return 1\nprint(inspect.getsource(f))", "def f(): return 1"),
        ("import sys\nprint('a')\nsys.exit()\nprint('b')", "a\nThe code called sys.exit(0)."),
        (
            """
            import community, networkx as nx
            from sklearn.metrics import adjusted_rand_score
            found = community.best_partition(nx.barbell_graph(4, 0), random_state=0)
            adjusted_rand_score([0] * 4 + [1] * 4, list(found.values()))
            """,
            "1.0",
        ),
    ],
)
def test_it_prints_what_a_desktop_does(cell, code, expected):
    assert printed(cell, code) == expected


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("print（1）", "full-width character"),
        ("x = [1，2]", "needs the plain “,”"),
        ("!ls", "notebook or shell commands"),
        ("import threading\nthreading.Thread().start()", "no threads or processes"),
        ("import multiprocessing\nmultiprocessing.Queue()", "no threads or processes"),
        ("import subprocess\nsubprocess.run('ls')", "cannot start other programs"),
        ("from IPython.display import HTML", "display() works without it"),
        ("import turtle", "cannot open windows"),
        ("open('r.txt', 'w').write('# all\\nnumpy<1')\n%pip install -r r.txt", "numpy<1"),
        ("import igraph", 'await micropip.install("igraph")'),
        ("import pandas as pd\npd.DataFrame().to_markdown()", 'micropip.install("tabulate")'),
        ("import pandas as pd\npd.DataFrame().to_parquet()", 'micropip.install("pyarrow")'),
        ("import pandas as pd\npd.DataFrame({'a': [1]}).to_xml()", 'micropip.install("lxml")'),
        ("import Bio", 'micropip.install("biopython")'),
        ("open('http://127.0.0.1/edges.csv')", "opens files, not addresses"),
        ("open('C:/data/edges.csv')", "Drop the file on the page"),
        ("import sys\nsys.exit('no data')", "SystemExit: no data"),
        ("def f(): f()\nf()", "kept calling itself"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("import asyncio\nraise asyncio.CancelledError", "CancelledError"),
    ],
)
def test_errors_come_with_advice(cell, code, advice):
    outcome = run(cell, code)
    assert outcome.state == "error"
    assert advice in outcome.text


def test_the_lines_of_a_hint_are_copied_as_lines(cell):
    run(cell, "import igraph")
    shown = cell.locator(".cl-hint").inner_text()
    assert shown.endswith('\nimport micropip\nawait micropip.install("igraph")')


def test_a_line_of_tabs_in_a_string_stays(cell):
    cell.evaluate("(cell, code) => { cell.code = code; }", 'len("""a\n\t\t\n""")')
    assert printed(cell, None) == "5"


def test_addresses_open_if_their_site_allows_it(cell, site, host, tmp_path):
    (tmp_path / "边.csv").write_text("a,b\n1,2\n")
    allowing, refusing = host(tmp_path), host(tmp_path)
    allowing.headers["Access-Control-Allow-Origin"] = "*"
    code = f"""
        import pandas as pd, urllib.error, urllib.request
        print(pd.read_csv("{allowing.url}边.csv").b[0])
        with urllib.request.urlopen("{site}favicon.svg", timeout=60) as response:
            print(response.status, response.headers.get_content_type(), response.read(4))
        try:
            urllib.request.urlretrieve("{site}nothing.csv", "/tmp/nothing.csv")
        except urllib.error.HTTPError as error:
            print(error.code)
    """
    assert printed(cell, code) == "2\n200 image/svg+xml b'<svg'\n404"
    for address in (refusing.url, refusing.url.replace("http", "https")):
        outcome = run(cell, f"import pandas as pd\npd.read_csv('{address}边.csv')")
        assert "URLError" in outcome.text
        assert "(CORS)" in outcome.text


def test_timeit_times(cell):
    assert " ms per loop" in printed(cell, "n = 9\n%timeit -n 5 sum(range(n))")


def test_a_traceback_has_only_the_readers_frames(cell):
    code = """
        import networkx as nx
        def distance():
            return nx.shortest_path_length(nx.Graph(), 1, 2)
        print("before")
        distance()
    """
    lines = run(cell, code).text.split("\n")
    assert lines[0] == "before"
    assert [line.split(", ", 1)[1] for line in lines if "File" in line] == [
        "line 5, in <module>",
        "line 3, in distance",
    ]
    assert "    return nx.shortest_path_length(nx.Graph(), 1, 2)" in lines


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import os\nos._exit(3)", "exit"),
        ("import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)", "recursion"),
        (
            "import sys\nsys.setrecursionlimit(10**6)\nf = lambda x: [*map(f, [1])]\nf(0)",
            "too deep",
        ),
        ("import numpy as np\n[np.empty(2**26) for _ in range(99)]", "memory"),
    ],
)
def test_the_next_run_works_after_python_dies(cell, code, message):
    outcome = run(cell, code)
    assert outcome.state == "error"
    assert message in outcome.everything.replace(code, "").lower()
    assert "most recent call first" not in outcome.text
    assert printed(cell, "6 * 7") == "42"


def test_nothing_leaks_into_the_next_run(cell):
    state = """
        import builtins, logging, os, sys, warnings, matplotlib.pyplot as plt, numpy as np
        print(os.getcwd(), plt.rcParams["lines.linewidth"], plt.get_fignums(), np.array([1 / 3]))
        print("left" in globals(), hasattr(builtins, "left"), "LEFT" in os.environ)
        print(logging.root.handlers, warnings.filters[0][0] == "error")
        print(logging.getLogger(__name__).handlers, sys.gettrace())
    """
    before = printed(cell, state)
    printed(
        cell,
        """
        import asyncio, builtins, io, logging, os, sys, warnings
        import matplotlib.pyplot as plt, numpy as np
        async def chatter():
            while True:
                print("leak", file=sys.stderr)
                await asyncio.sleep(0.01)
        left = builtins.left = os.environ["LEFT"] = "x"
        plt.rcParams["lines.linewidth"] = 9
        plt.plot([1, 2])
        np.set_printoptions(precision=1)
        logging.basicConfig()
        logging.getLogger(__name__).addHandler(logging.StreamHandler())
        sys.settrace(lambda *_: None)
        asyncio.set_event_loop(asyncio.new_event_loop())
        asyncio.get_event_loop().call_later(0.02, lambda: print("leak", file=sys.stderr))
        plt.switch_backend("agg")
        warnings.simplefilter("error")
        os.chdir("/tmp")
        sys.stdout = io.StringIO()
        task = asyncio.create_task(chatter())
        """,
    )
    assert printed(cell, state + "    __import__('time').sleep(0.1)") == before


def test_options_of_pandas_do_not_leak_into_the_next_run(cell):
    code = "import pandas as pd\nprint(pd.options.display.precision)\n"
    code += "pd.options.display.precision = 1"
    assert [printed(cell, code), printed(cell, code)] == ["6", "6"]


def test_the_error_of_a_task_that_nobody_awaits_shows_in_its_own_run(cell):
    code = """
        import asyncio
        async def fail():
            raise ValueError("unnoticed")
        task = asyncio.create_task(fail())
        await asyncio.sleep(0.01)
    """
    assert printed(cell, code).endswith("ValueError: unnoticed")
    assert printed(cell, "import gc\ngc.collect();") == ""


def test_a_seed_does_not_leak_into_the_next_run(cell):
    seed = "import random, numpy as np\nrandom.seed(1)\nnp.random.seed(1)"
    draw = "import random, numpy as np\nprint(random.random(), np.random.rand())"
    draws = [printed(cell, code).split() for code in (seed, draw, seed, draw)][1::2]
    assert not set(draws[0]) & set(draws[1])


def test_a_continuing_cell_gets_copies_that_the_first_cells_functions_see(cell):
    first = cells.add_cell(cell.page, "first")
    second = cells.add_cell(cell.page, "second", continues="first")
    printed(
        first,
        """
        import matplotlib.pyplot as plt, networkx as nx
        G = alias = nx.path_graph(3)
        lazy = (n for n in [1])
        class Link:
            def __init__(self, rest):
                self.rest = rest
        chain = None
        for _ in range(10_000):
            chain = Link(chain)
        size = lambda: len(G)
        plt.rcParams["lines.linewidth"] = 7
        """,
    )
    grow = "G.add_node(len(G))\nprint(size(), alias is G, plt.rcParams['lines.linewidth'])"
    assert [printed(second, grow), printed(second, grow)] == ["4 True 7.0"] * 2


@pytest.mark.parametrize(
    "flood",
    ["for i in range(10**6): print(i)", "print('0' + 'x' * 50_000_000 + '999999')"],
)
def test_a_flood_keeps_its_start_and_end(cell, flood):
    text = printed(cell, flood)
    assert text.startswith("0")
    assert text.endswith("999999")
    assert "left out" in text
    assert len(text) < 1_000_000


def test_text_with_no_newline_shows_while_the_code_is_busy(cell):
    cells.start(cell, "print('so far', end='')\nwhile True: pass")
    expect(cell.locator("[data-output]")).to_have_text("so far")
    cell.evaluate("(cell) => cell.stop()")
    expect(cell).to_have_attribute("state", "stopped")


def test_input_without_stack_switching_says_why(cell):
    # A call that comes back from JavaScript cannot be suspended, as in older browsers.
    code = """
        from pyodide.code import run_js
        def ask():
            try:
                input()
            except EOFError as error:
                print(error)
        run_js("(f) => f()")(ask)
    """
    assert "cannot pause Python" in printed(cell, code)
