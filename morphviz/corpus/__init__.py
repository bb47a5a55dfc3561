"""The one table that everything reads, and the corpora that come with morphviz."""

from functools import cache

from morphviz.corpus.corpus import About, Corpus, Source
from morphviz.registry import look_up

__all__ = ["BUNDLED", "About", "Corpus", "Source", "load_corpus"]

BUNDLED = {
    "serbian-407": "morphviz.corpus.serbian:load_sample",
    "serbian": "morphviz.corpus.serbian:load_all",
    "finnish": "morphviz.corpus.finnish:load",
}


@cache
def load_corpus(name: str) -> Corpus:
    """A bundled corpus. Callers share it, so copy a table before changing it."""
    corpus: Corpus = look_up(BUNDLED, name, "corpus")()
    return corpus
