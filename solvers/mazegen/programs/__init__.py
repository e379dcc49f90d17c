"""The maze builders that students read. The page shows each function, less its role comments."""
