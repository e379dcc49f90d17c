"""What a C++ program reports of its containers and references."""
