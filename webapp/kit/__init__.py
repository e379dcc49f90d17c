"""A zip that runs the site on a machine that has Python and nothing else."""
