"""Result files: their records, how they are written, and how several merge into columns."""
