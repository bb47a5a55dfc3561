"""See how words inflect, and watch a model learn it."""

__version__ = "0.1.0"
