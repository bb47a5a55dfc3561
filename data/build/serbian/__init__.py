"""Builds data/serbian and data/serbian-407. Run `python -m data.build.serbian` from the repository's root."""
