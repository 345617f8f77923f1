"""Cutting a network in two, by Kernighan–Lin."""
