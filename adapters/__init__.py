"""The stock adapters. Only a worker process imports them."""
