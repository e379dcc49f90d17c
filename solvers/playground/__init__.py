"""Runs a student's own program: in the browser, or from the command line. Never on the server."""
