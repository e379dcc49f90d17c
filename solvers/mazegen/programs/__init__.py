"""The maze builders that students read. The page shows their functions to the letter."""
