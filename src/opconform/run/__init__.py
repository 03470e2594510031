"""A run: its options, its plan, its backends, and how one cell is carried out."""
