"""How a corpus divides among the values of its features."""

import pandas as pd

from morphviz.corpus.corpus import Corpus


def shares(corpus: Corpus, column: str) -> pd.DataFrame:
    """For each value of a column of `lemmas` or `forms`, its share of the types and of the tokens."""
    of_nouns = column in corpus.lemmas
    groups = (corpus.lemmas if of_nouns else corpus.attested).groupby(column)["frequency"]
    table = pd.DataFrame({"nouns" if of_nouns else "distinct forms": groups.size(), "uses in text": groups.sum()})
    table = table if corpus.about.has_frequencies else table.iloc[:, :1]
    return (table / table.sum()).sort_values(table.columns[0], ascending=False, kind="stable")
