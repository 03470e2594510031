"""The checks, a pytest file each."""
