import os
from pathlib import Path

import pytest

from communitylab_builder.build import build_site
from communitylab_builder.kernels import compile_kernels
from communitylab_builder.paths import SITE

os.environ["MPLBACKEND"] = "agg"
os.environ.pop("COMMUNITYLAB_LANG", None)


def pytest_sessionstart():
    compile_kernels()


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The built site. COMMUNITYLAB_TEST_DIST names one that is already built."""
    if built := os.environ.get("COMMUNITYLAB_TEST_DIST"):
        return Path(built)
    out = tmp_path_factory.mktemp("site") / "dist"
    build_site(out, SITE / "lessons")
    return out
