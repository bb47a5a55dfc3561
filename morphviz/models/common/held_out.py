"""Which forms to keep from a model, to test whether it generalises."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus import Corpus
from morphviz.languages import OTHER

HELD_OUT_FORMS = 90


def choose_held_out(forms: pd.DataFrame, corpus: Corpus) -> NDArray[np.bool_]:
    """Mark one form each of 90 nouns, or of a quarter of the nouns if that is fewer.

    As in Mirković et al. (2011), the genders get equal shares, spread evenly over small, medium and large
    neighbourhoods as far as a gender has them. No noun loses its last form. The choice depends on the data alone,
    so that runs with different seeds take the same test.
    """
    candidates = forms.assign(row=np.arange(len(forms))).loc[forms.duplicated("lemma", keep=False), ["lemma", "row"]]
    shuffled = candidates.iloc[np.random.default_rng(0).permutation(len(candidates))]
    nouns = shuffled.drop_duplicates("lemma").join(corpus.lemmas, on="lemma")
    nouns = nouns[nouns["neighbourhood"] != OTHER]
    nouns["band"] = np.digitize(nouns["neighbourhood_size"], corpus.language.size_bands)
    nouns["gender"] = nouns.get("gender", "")
    # Bands take turns within a gender, and then genders take turns.
    for group in (["gender", "band"], ["gender"]):
        nouns = nouns.assign(turn=nouns.groupby(group).cumcount()).sort_values("turn", kind="stable")
    chosen = nouns["row"].head(min(HELD_OUT_FORMS, forms["lemma"].nunique() // 4))
    return np.isin(np.arange(len(forms)), chosen)
