"""Reads and runs a student's Python."""
