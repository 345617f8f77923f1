"""Where things go in a drawing. Nothing here needs matplotlib."""
