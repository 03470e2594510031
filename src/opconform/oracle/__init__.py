"""Answers for a call that a user brings: from the command line, or from their own tests."""
