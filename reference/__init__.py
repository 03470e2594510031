"""NumPy references, a module per family. They import no framework."""

VALIDATES_ARGUMENTS = True
