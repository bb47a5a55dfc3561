"""The bundled Finnish corpus. Its files hold only what cannot be computed from the rest."""

import gzip

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus.corpus import Corpus
from morphviz.corpus.folder import read_about, read_table
from morphviz.languages.finnish.cells import parse_cell
from morphviz.paths import DATA

NAME = "finnish"


def load() -> Corpus:
    about = read_about(NAME)
    forms = read_table(NAME, "forms")
    forms["variant"] = forms.duplicated(["lemma", "cell"])
    cells = pd.DataFrame([parse_cell(cell) for cell in forms["cell"].unique()], index=forms["cell"].unique())
    forms = forms.join(cells[list(about.cell_features)], on="cell")

    lemmas = _read_nouns("lemmas")
    lemmas["neighbourhood_size"] = lemmas["neighbourhood"].map(lemmas["neighbourhood"].value_counts(normalize=True))
    lemmas["frequency"] = forms.groupby("lemma")["frequency"].sum()
    return Corpus(NAME, about, forms, lemmas, _read_vectors, _read_lexicon)


def _read_nouns(table: str) -> pd.DataFrame:
    nouns = read_table(NAME, table, text_columns=("class",)).set_index("lemma")
    return nouns.assign(neighbourhood=nouns["class"] + nouns["gradation"])


def _read_lexicon() -> pd.DataFrame:
    return _read_nouns("lexicon")


def _read_vectors() -> NDArray[np.float32]:
    with gzip.open(DATA / NAME / "vectors.npy.gz") as file:
        rows = np.load(file, allow_pickle=False)
    vectors: NDArray[np.float32] = rows["steps"] * rows["scale"][:, None]
    return vectors
