"""Importing, exporting and generating grids for the page."""
