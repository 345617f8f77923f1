"""What a file is, by its first bytes, so that a refusal can name it."""

import re

from ..messages import text
from .errors import NetworkFileError, problem

_READABLE = {
    "workbook": rb"\xd0\xcf\x11\xe0",
    "npy": rb"\x93NUMPY",
    "mat": rb"MATLAB 5\.0",
}
_FOREIGN = {
    "pdf": rb"\s*%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|(<\?xml[^>]*>\s*)?<svg",
    "document": rb"\{\\rtf",
    "web_page": rb"(?i)(\xef\xbb\xbf)?\s*(<!doctype html|<html)",
    "r_data": rb"RD[AX][23]\n|X\n\0\0\0",
    "mat_73": rb"MATLAB 7\.3",
    "hdf5": rb"\x89HDF",
    "pickle": rb"\x80[\x02-\x05][\x95c\]}(]",
    "database": rb"SQLite format|PAR1\x15|ARROW1\0|\$FL[23]@",
    "archive": rb"7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]",
    "pointer": rb"version https://git-lfs",
    "sequences": rb">[^\n]*\n[A-Za-z*-]{30}",
}
_ARCHIVES = {
    "workbook": r"xl/.*|content\.xml",
    "document": r"(word|ppt)/.*",
    "session": r"CytoscapeSession.*|Project_xml|Workspace_\d+_xml",
}


def binary_kind(start: bytes) -> str:
    for kind, signature in _FOREIGN.items():
        if re.match(signature, start, re.DOTALL):
            raise _refusal(kind)
    return next((kind for kind, mark in _READABLE.items() if re.match(mark, start)), "text")


def archive_kind(names: list[str]) -> str:
    """The kind of a zip archive with these members, or nothing if it only wraps one file."""
    if names and all(name.endswith(".npy") for name in names):
        return "npz"
    for kind, member in _ARCHIVES.items():
        if len(names) > 1 and any(re.fullmatch(member, name) for name in names):
            if kind == "workbook":
                return kind
            raise _refusal(kind)
    if len(names) != 1:
        raise problem("many_members", names=", ".join(names))
    return ""


def _refusal(kind: str) -> NetworkFileError:
    return problem("foreign", what=text(f"foreign.{kind}"))
