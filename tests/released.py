"""Drafts and links as the first release wrote them."""

import json
from pathlib import Path

RELEASED = json.loads((Path(__file__).parent / "fixtures/release-0.1.0.json").read_bytes())


def store(page, items):
    """Put `items` in the storage of the origin that `page` shows."""
    page.evaluate("(items) => Object.assign(localStorage, items)", items)
