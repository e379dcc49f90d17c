"""The example programs: their sources in both languages, their index, and their recording.

The worker is not sent this package.
"""
