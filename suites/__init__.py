"""The checks. Each file states one: what it applies to, its cases, its calls and their judge."""
