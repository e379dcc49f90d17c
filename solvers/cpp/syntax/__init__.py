"""From tokens to a tree of pycparser's nodes, with a few more for what C lacks."""
