"""Programs of several ops: what they are, how they are generated and shrunk, and what they must compute."""
