"""`map`, `set` and their unordered forms."""
