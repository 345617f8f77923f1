"""Formats whose own syntax says what is a node, an edge or a weight."""
