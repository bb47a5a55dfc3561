"""Builds `data/finnish`. Install `requirements.txt`, then run `python -m data.build.finnish` from the root."""
