"""The page for students' own code. It hands out files and examples, and runs nothing."""
