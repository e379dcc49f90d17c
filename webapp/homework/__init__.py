"""Homework: assignments, their students, and the attempts that are handed in."""
