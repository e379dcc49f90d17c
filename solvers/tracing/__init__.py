"""Watching a plain Python function run. Nothing here knows a puzzle."""
