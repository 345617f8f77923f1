import io
import subprocess
import sys

import pytest

import communitylab as cl
from communitylab.core import progress


@pytest.mark.parametrize(
    ("delay", "is_terminal", "shown"), [(0, True, True), (0, False, False), (1000, True, False)]
)
def test_only_long_work_shows_a_bar_and_only_on_a_terminal(delay, is_terminal, shown, monkeypatch):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "_DELAY_SECONDS", delay)
    cl.resolution_scan(cl.datasets.karate(), [1, 2], runs=2)
    written = stream.getvalue()
    assert "Scanning:  50%" in written if shown else not written
    assert "\n" not in written


def test_a_quick_analysis_imports_no_heavy_package():
    code = """if True:
        import sys, communitylab as cl
        cl.louvain(cl.datasets.karate())
        assert not {"matplotlib", "openpyxl", "scipy", "tqdm"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)
