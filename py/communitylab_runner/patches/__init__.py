"""Changes to other packages, so that they work in a browser."""
