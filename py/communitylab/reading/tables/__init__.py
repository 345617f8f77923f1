"""Rows and columns, from text or a workbook, whose meaning has to be found out."""
