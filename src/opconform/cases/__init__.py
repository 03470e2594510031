"""Cases: declared in a spec, swept from its argument kinds, or found by search."""
