"""Invalid and borderline calls, derived from valid ones. A change is only proposed here: the reference decides."""
