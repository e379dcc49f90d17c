"""The site and the `recursion-lab` command.

Every module here is private: docs/architecture.md lists what programs may rely on.
"""
