"""`string`."""
