"""The derivatives of an op, from its reference, and the error allowed in them."""
