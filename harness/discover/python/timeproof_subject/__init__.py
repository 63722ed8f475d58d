"""Finds and calls the functions of a module. The name keeps clear of a user's own modules."""
