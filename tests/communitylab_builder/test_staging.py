import os
import stat

import pytest

from communitylab_builder.errors import BuildError
from communitylab_builder.output import publish
from communitylab_builder.paths import list_files
from communitylab_builder.staging import RECEIPT, staged


def build(out, *names, then=None):
    with staged(out) as new:
        for name in names:
            publish(new, name, name.encode())
        if then:
            raise then


@pytest.fixture
def out(tmp_path):
    build(tmp_path / "dist", "old/page.html")
    return tmp_path / "dist"


def test_a_build_replaces_the_last_one_and_keeps_the_users_own_files(out):
    publish(out, "CNAME", b"lab.example")
    (out / ".git/refs").mkdir(parents=True)
    for _ in range(2):
        build(out, "new.html")
    assert list_files(out) == [RECEIPT, "CNAME", "new.html"]
    assert (out / ".git/refs").is_dir()
    assert not (out / "old").exists()


def test_read_only_files_block_no_build_where_they_cannot_be_deleted(out, monkeypatch):
    unlink = os.unlink

    def as_on_windows(path, *, dir_fd=None):
        if not os.lstat(path, dir_fd=dir_fd).st_mode & stat.S_IWRITE:
            raise PermissionError(13, "Access is denied", path)
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "unlink", as_on_windows)
    publish(out, ".git/objects/ab/cdef", b"object")
    (out / ".git/objects/ab/cdef").chmod(0o444)
    for _ in range(3):
        build(out, "new.html")
    assert list_files(out.parent) == [
        f"dist/{RECEIPT}",
        "dist/.git/objects/ab/cdef",
        "dist/new.html",
    ]
    assert (out / ".git/objects/ab/cdef").stat().st_mode & 0o777 == 0o444


def test_the_users_own_404_page_stands(out):
    build(out, "404.html")
    publish(out, "404.html", b"mine")
    build(out, "404.html")
    assert (out / "404.html").read_bytes() == b"mine"


@pytest.mark.parametrize("failure", [BuildError("no"), KeyboardInterrupt()])
def test_a_failed_build_leaves_the_last_one_and_nothing_else(out, failure):
    with pytest.raises(type(failure)):
        build(out, "new.html", then=failure)
    assert list_files(out.parent) == [f"dist/{RECEIPT}", "dist/old/page.html"]


def test_a_build_killed_while_swapping_is_recovered(out):
    (out.parent / ".dist.communitylab").mkdir()
    out.rename(out.parent / ".dist.communitylab/old")
    with pytest.raises(BuildError):
        build(out, then=BuildError("no"))
    assert (out / "old/page.html").exists()


def test_a_folder_that_no_build_made_is_left_alone(tmp_path):
    publish(tmp_path, "thesis/draft.txt", b"years of work")
    with pytest.raises(BuildError, match="no build made it"):
        build(tmp_path / "thesis", "page.html")
    assert list_files(tmp_path) == ["thesis/draft.txt"]


def test_a_users_file_is_never_overwritten(out):
    publish(out, "mine.html", b"my own")
    with pytest.raises(BuildError, match=r"mine\.html"):
        build(out, "mine.html")
    assert (out / "mine.html").read_bytes() == b"my own"
