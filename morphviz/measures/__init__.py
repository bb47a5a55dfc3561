"""Measures of a corpus: productivity, predictability, and probes of word vectors."""
