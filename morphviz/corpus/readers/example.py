"""A small table to copy and fill in."""

import pandas as pd

_CELLS = ("nom.sg", "gen.sg", "acc.sg", "nom.pl", "gen.pl", "acc.pl")
_NOUNS = {
    ("rosa", "first", "f", "rose"): "rosa rosae rosam rosae rosārum rosās",
    ("via", "first", "f", "road"): "via viae viam viae viārum viās",
    ("servus", "second", "m", "slave"): "servus servī servum servī servōrum servōs",
    ("rēx", "third", "m", "king"): "rēx rēgis rēgem rēgēs rēgum rēgēs",
}
_COUNTS = (12, 7, 9, 4, 1, 3)  # invented


def template() -> pd.DataFrame:
    """Four Latin nouns. Only the first three columns are needed."""
    rows = [
        (lemma, form, cell, count * times, declension, gender, gloss)
        for times, ((lemma, declension, gender, gloss), forms) in enumerate(_NOUNS.items(), 1)
        for form, cell, count in zip(forms.split(), _CELLS, _COUNTS, strict=True)
    ]
    return pd.DataFrame(rows, columns=["lemma", "form", "cell", "frequency", "class", "gender", "gloss"])
