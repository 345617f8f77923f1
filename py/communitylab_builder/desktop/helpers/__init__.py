"""Functions that are copied into downloads, as text, where the cells need them.

Each shares its namespace with the reader's code, so it imports what it needs when it is called.
"""
