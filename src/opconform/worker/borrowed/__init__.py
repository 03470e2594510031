"""Borrowed references. `reference` is the supervisor's side; the other modules run in a worker of their own."""
