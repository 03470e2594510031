"""NumPy references, a module per family. They import no framework."""

# Each checks its arguments before it computes, so the derived calls of its op are judged in full.
VALIDATES_ARGUMENTS = True
