"""`opconform selftest`: does the suite catch wrong kernels, and pass right ones? Nothing here imports a framework."""
