"""The one table that everything reads, and the corpora that come with morphviz."""

import os
from functools import cache
from pathlib import Path

from morphviz.corpus.corpus import About, Corpus, Source
from morphviz.errors import InputError
from morphviz.registry import look_up

__all__ = ["BUNDLED", "About", "Corpus", "Source", "is_bundled", "load_corpus"]

BUNDLED = {
    "serbian-407": "morphviz.corpus.serbian:load_sample",
    "serbian": "morphviz.corpus.serbian:load_all",
    "finnish": "morphviz.corpus.finnish:load",
}


def load_corpus(name: str | Path, language: str = "generic") -> Corpus:
    """A bundled corpus, or a file in the given `language`. `readers.build_corpus` has more options for a file.

    Callers share a bundled corpus, so copy a table before changing it. A file is read anew each time.
    """
    if is_bundled(name):
        return _bundled(str(name).lower())
    from morphviz.corpus.readers import build_corpus, read_path

    return build_corpus(read_path(name), language).corpus


def is_bundled(name: str | Path) -> bool:
    """If not, it is a file or a folder that exists. A bundled name counts first: the file is `./finnish`."""
    if isinstance(name, str) and name.lower() in BUNDLED:
        return True
    if not (name and os.path.exists(name)):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise InputError(f"There is no corpus or file called {str(name)!r}. Give a file, or {', '.join(BUNDLED)}.")
    return False


@cache
def _bundled(name: str) -> Corpus:
    corpus: Corpus = look_up(BUNDLED, name, "corpus")()
    return corpus
