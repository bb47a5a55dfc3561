"""Which forms to keep from a model, to test whether it generalises."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus import Corpus
from morphviz.languages import OTHER

HELD_OUT_FORMS = 90


def choose_held_out(forms: pd.DataFrame, corpus: Corpus) -> NDArray[np.bool_]:
    """Mark one form each of 90 nouns; fewer in a small sample, and several a noun where nouns are very few.

    As in Mirković et al. (2011), the genders get equal shares, spread evenly over small, medium and large
    neighbourhoods as far as a gender has them. No noun loses its last form. The choice depends on the data alone,
    so that runs with different seeds take the same test.
    """
    candidates = forms.assign(row=np.arange(len(forms))).loc[forms.duplicated("lemma", keep=False), ["lemma", "row"]]
    shuffled = candidates.iloc[np.random.default_rng(0).permutation(len(candidates))]
    spare = shuffled[shuffled.duplicated("lemma", keep="last")].join(corpus.lemmas, on="lemma")
    spare["nth"] = spare.groupby("lemma").cumcount()
    spare["unclassed"] = spare["neighbourhood"] == OTHER
    spare["band"] = np.digitize(spare["neighbourhood_size"], corpus.language.size_bands)
    spare["gender"] = spare.get("gender", "")
    # Bands take turns within a gender, and then genders take turns.
    order = ["nth", "unclassed"]
    for group in (["gender", "band"], ["gender"]):
        spare = spare.assign(turn=spare.groupby(order + group).cumcount()).sort_values([*order, "turn"], kind="stable")
    wanted = min(HELD_OUT_FORMS, max(forms["lemma"].nunique() // 4, len(forms) // 36))  # the paper's proportions
    return np.isin(np.arange(len(forms)), spare["row"].head(wanted))
