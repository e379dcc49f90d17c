"""Lesson files, and the tasks and bug hunts that their pages set."""
