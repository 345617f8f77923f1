"""Bringing packages in: the site's archives, and what the reader installs."""
