"""Drafts and links as the first release wrote them."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = json.loads((FIXTURES / "release-0.1.0.json").read_bytes())
RELEASED_WORKBENCH = json.loads((FIXTURES / "release-0.1.0-workbench.json").read_bytes())


def store(page, items):
    """Put `items` in the storage of the origin that `page` shows."""
    page.evaluate("(items) => Object.assign(localStorage, items)", items)
