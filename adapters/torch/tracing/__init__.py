"""Records the ATen calls of a PyTorch program, for `opconform trace`."""
