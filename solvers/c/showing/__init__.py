"""What a student's program reports beyond its calls: objects, variables and waiting work."""
