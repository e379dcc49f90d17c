"""The gallery, and the page of each example. They hand out recorded runs, and run nothing."""
