"""Workloads: the calls that a traced script made, and the cases that test them."""
