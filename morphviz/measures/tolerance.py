"""Yang's tolerance principle: a rule that could apply to n words stays productive with up to n / ln n exceptions."""

import numpy as np
import pandas as pd

from morphviz.languages import OTHER

FEWEST_NOUNS = 8  # with fewer, the threshold would tolerate as many exceptions as regular nouns, or more


def threshold(nouns: int) -> float:
    """
    >>> round(threshold(100), 1)
    21.7
    """
    return float(nouns / np.log(nouns))


def scopes(nouns: pd.DataFrame, letters: int, by_gender: bool = False) -> pd.DataFrame:
    """Each noun's `class`, and what a rule may look at: its `gender` and its `ending`, each "" if not used."""
    return pd.DataFrame(
        {
            "gender": nouns["gender"] if by_gender else "",
            "ending": nouns.index.str[-letters:] if letters else "",
            "class": nouns["class"],
        },
        index=nouns.index,
    )


def rules(scoped: pd.DataFrame) -> pd.DataFrame:
    """For each gender and ending, the rule that its `nouns` belong to their commonest `class`; the widest first.

    Nouns of any other class are its `exceptions`, and it is `tolerated` if they do not exceed the `threshold`.
    """
    scope = ["gender", "ending"]
    counts = scoped.groupby([*scope, "class"]).size().rename("regular").reset_index()
    counts["nouns"] = counts.groupby(scope)["regular"].transform("sum")
    possible = counts[(counts["class"] != OTHER) & (counts["nouns"] >= FEWEST_NOUNS)]
    best = possible.sort_values(["nouns", "regular"], ascending=False, kind="stable").drop_duplicates(scope)
    best = best.assign(exceptions=best["nouns"] - best["regular"], threshold=best["nouns"].map(threshold))
    return best.assign(tolerated=best["exceptions"] <= best["threshold"]).drop(columns="regular").reset_index(drop=True)


def exceptions(scoped: pd.DataFrame, gender: str, ending: str, rule_class: str) -> pd.DataFrame:
    """The nouns that the rule could apply to, and that belong to another class."""
    return scoped[(scoped["gender"] == gender) & (scoped["ending"] == ending) & (scoped["class"] != rule_class)]
