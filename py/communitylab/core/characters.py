"""Text that can go into any file."""

import re

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def fit_for_xml(text: str) -> str:
    """The text with U+FFFD for each character that XML, and so SVG and xlsx, cannot hold."""
    return _NOT_IN_XML.sub("\ufffd", text)
