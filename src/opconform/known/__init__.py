"""Known entries: the bugs and conventions that are understood, each matched narrowly."""
