"""The live classroom. docs/classroom.md is its manual."""
