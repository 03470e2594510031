"""What published networks call. Each YAML file has tables of calls, and its module builds an op's arguments from one.

A function gets a random generator, for indices and masks, and then the keys of the call. A length is scaled down only
where it selects no kernel: the batch, the number of heads, an image's size, or columns that are whole tiles anyway.
"""
