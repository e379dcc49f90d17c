"""Runs in progress, and the socket that streams them."""
