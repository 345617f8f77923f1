"""The data files. Each is a notice of its source and terms, as comments, and then a table."""

from pathlib import Path


def rows_of(name: str) -> list[list[str]]:
    """The cells of a file in this folder."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
