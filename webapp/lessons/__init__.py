"""The pages and private routes for questions, tasks, comparisons and lessons."""
