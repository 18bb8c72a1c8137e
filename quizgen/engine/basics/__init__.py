"""The functions that authors call without a prefix."""
