"""Reads a roster from pasted text, a CSV file or a workbook."""
