"""The stock adapters. Only a worker imports them, apart from a user's own traced script or tests."""
