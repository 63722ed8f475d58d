"""One module for each library, named for its package on PyPI."""
