"""The Finnish paper's figures for its probes (section 3.2.1 and Table 2), to show beside ours."""

from typing import Any

import pandas as pd

from morphviz.corpus import Corpus, load_corpus
from morphviz.measures.probes import CASE_AND_NUMBER

PAPER = "Analyzing Finnish Inflectional Classes through Discriminative Lexicon and Deep Learning Models"

# Per cent right: fitted to all forms, with one form left out, and the majority baseline.
_COLUMNS = ["fitted", "by_form", "baseline"]
_WORDS = {"class": (48, 46, 16)}
_SHIFTS = {"class": (53, 44, None), "case": (99.6, 98.5, None)}
_CELLS = {
    "nom.sg": (64.1, 49.2, 17.6),
    "gen.sg": (70.3, 46.9, 15.1),
    "par.sg": (76.2, 60.5, 17.7),
    "ine.sg": (82.3, 62.5, 16.8),
    "ela.sg": (81.4, 63.2, 16.3),
    "ill.sg": (80.3, 61.0, 17.1),
    "ade.sg": (82.8, 63.1, 16.2),
    "abl.sg": (91.8, 65.8, 15.5),
    "all.sg": (87.6, 66.1, 15.1),
    "ess.sg": (89.2, 61.5, 14.7),
    "tra.sg": (91.5, 67.2, 16.2),
    "nom.pl": (69.6, 47.3, 15.7),
    "gen.pl": (78.3, 58.0, 15.4),
    "par.pl": (76.5, 57.3, 15.0),
    "ine.pl": (87.5, 61.5, 15.5),
    "ela.pl": (83.4, 59.8, 15.7),
    "ill.pl": (89.0, 64.4, 14.3),
    "ade.pl": (90.7, 63.2, 16.1),
    "abl.pl": (98.0, 65.9, 19.1),
    "all.pl": (91.1, 62.3, 16.8),
    "ess.pl": (97.8, 60.0, 17.5),
    "tra.pl": (99.3, 62.2, 19.1),
    "ins.pl": (100.0, 40.3, 17.3),
    "com.pl": (99.3, 60.1, 16.2),
}
# The paper quotes these from an earlier study, without saying how they were tested.
QUOTED = {"case": 0.96, "number": 0.96, CASE_AND_NUMBER: 0.94}


def follows_the_paper(corpus: Corpus) -> bool:
    """A user's file may have the same name."""
    return corpus.name == "finnish" and corpus is load_corpus("finnish")


def published(probed: str) -> pd.DataFrame:
    """For "words", "shifts" or "cells": shares, with the rows and columns of `probe_table` that the paper has."""
    figures: dict[str, dict[str, Any]] = {"words": _WORDS, "shifts": _SHIFTS, "cells": _CELLS}
    return pd.DataFrame(figures[probed], index=_COLUMNS, dtype=float).T.div(100).round(3)
