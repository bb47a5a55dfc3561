"""Paradigms side by side, in the shapes that the measures need."""

import pandas as pd

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus

MOST_CELLS = 28  # more cannot be labelled in a heat map


@per_corpus
def cell_order(corpus: Corpus) -> list[str]:
    """The order of the fullest paradigm, and then the cells that it lacks."""
    bare = corpus.bare
    if bare.empty:
        return []
    fullest = bare["cell"][bare["lemma"] == bare["lemma"].value_counts().idxmax()]
    return list(dict.fromkeys([*fullest.tolist(), *bare["cell"].unique().tolist()]))


def form_table(corpus: Corpus, most_cells: int = MOST_CELLS) -> pd.DataFrame:
    """A row a lemma and a column for each of the best filled cells, holding the usual form or a missing value."""
    return _form_table(corpus, most_cells)  # remembered under one key, whether or not the default is named


@per_corpus
def _form_table(corpus: Corpus, most_cells: int) -> pd.DataFrame:
    kept = set(corpus.bare["cell"].value_counts().index[:most_cells])
    forms = corpus.bare[corpus.bare["cell"].isin(kept)].pivot(index="lemma", columns="cell", values="form")
    return forms.reindex(index=corpus.lemmas.index, columns=[cell for cell in cell_order(corpus) if cell in kept])


@per_corpus
def lemmas_are_forms(corpus: Corpus) -> bool:
    """Whether lemmas are spelled like one of the cells, and are not labels such as `rosa_1`."""
    bare = corpus.bare
    return bool(((bare["form"] == bare["lemma"]).groupby(bare["cell"]).mean() >= 0.5).any())


@per_corpus
def headwords(corpus: Corpus) -> "pd.Series[str]":
    """The form by which each noun is cited: its lemma, or where that is a label, its form in the best filled cell."""
    lemmas, forms = corpus.lemmas.index.to_series(), form_table(corpus)
    if lemmas_are_forms(corpus) or forms.empty:
        return lemmas
    return forms[str(forms.count().idxmax())].fillna(lemmas)
