"""Users' own files: a file becomes a `Sheet` of text, and a sheet becomes a corpus.

>>> loaded = build_corpus(read_file("nouns.csv", b"lemma;form;cell\\nrex;regis;Genitive singular\\n"))
>>> loaded.corpus.forms[["lemma", "form", "cell", "case"]].values.tolist()
[['rex', 'regis', 'gen.sg', 'gen']]
"""

from morphviz.corpus.readers.building import Loaded, build_corpus
from morphviz.corpus.readers.columns import ROLES
from morphviz.corpus.readers.example import template
from morphviz.corpus.readers.formats import read_file, read_path
from morphviz.corpus.readers.limits import MOST_BYTES, MOST_ROWS
from morphviz.corpus.readers.sheet import Sheet

__all__ = ["MOST_BYTES", "MOST_ROWS", "ROLES", "Loaded", "Sheet", "build_corpus", "read_file", "read_path", "template"]
