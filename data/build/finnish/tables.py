"""Chooses the corpus's nouns and lays out its three tables."""

from collections.abc import Sequence

import pandas as pd

from data.build.finnish.analyser import NOUN
from data.build.finnish.classes import classify, is_compound
from data.build.finnish.labels import read_glosses, read_words
from data.build.finnish.lexemes import Lexeme
from data.build.finnish.readings import HOST_CELLS, bare_forms
from morphviz.languages.finnish.cells import BARE_CELLS, CLITICS, POSSESSIVES

PAPER_NOUNS = ("mato", "matto", "masto", "made")
FAIR_PART = 0.1
CELL_ORDER = (
    *BARE_CELLS,
    *(
        host._replace(possessive=possessive, clitic=clitic).name
        for host in HOST_CELLS
        for possessive in ("", *POSSESSIVES)
        for clitic in ("", *CLITICS)
        if possessive or clitic
    ),
)


def lexicon_table(lexemes: Sequence[Lexeme], readings: pd.DataFrame) -> pd.DataFrame:
    """Every noun with a class, commonest first, indexed by its position in `lexemes`. Of homonyms the commonest stays.

    Only bare forms count towards `frequency`, since the others are not sought for rare nouns.
    """
    frequencies = readings[readings["cell"].isin(BARE_CELLS)].groupby("lexeme")["frequency"].sum()
    rows = {
        index: {
            "lemma": lexeme.entry.lemma,
            "class": neighbourhood.kotus_class,
            "gradation": neighbourhood.gradation,
            "frequency": frequencies.get(index, 0),
            "compound": is_compound(lexeme),
            "plural_only": lexeme.entry.part_of_speech != NOUN,
            "only_noun": lexeme.only_noun,
        }
        for index, lexeme in enumerate(lexemes)
        if (neighbourhood := classify(lexeme))
    }
    lexicon = pd.DataFrame.from_dict(rows, orient="index")
    return lexicon.sort_values(["frequency", "lemma"], ascending=[False, True]).drop_duplicates("lemma")


def choose_nouns(lexicon: pd.DataFrame, lexemes: Sequence[Lexeme], size: int) -> pd.DataFrame:
    """The commonest plain nouns with a full paradigm, and the paper's examples."""
    plain = lexicon[[_is_plain(lexemes[index]) for index in lexicon.index]]
    commonest = plain[~plain["compound"] & ~plain["lemma"].isin(read_words("misread"))].head(size)
    return lexicon[lexicon.index.isin(commonest.index) | lexicon["lemma"].isin(PAPER_NOUNS)]


def forms_table(nouns: pd.DataFrame, lexemes: Sequence[Lexeme], readings: pd.DataFrame, floor: int) -> pd.DataFrame:
    """Whole bare paradigms, and the attested forms beyond them."""
    bare = pd.DataFrame(
        [(index, cell.name, form) for index in nouns.index for cell, form in bare_forms(lexemes[index])],
        columns=["lexeme", "cell", "form"],
    )
    attested = readings[readings["lexeme"].isin(nouns.index) & _is_attested(readings, floor)]
    forms = bare.merge(attested[["lexeme", "cell", "form", "frequency"]], how="outer")
    forms["frequency"] = forms["frequency"].fillna(0).astype(int)
    forms["lemma"] = forms["lexeme"].map(nouns["lemma"])
    forms["noun_order"] = nouns.index.get_indexer(pd.Index(forms["lexeme"]))
    forms["cell_order"] = pd.Index(CELL_ORDER).get_indexer(pd.Index(forms["cell"]))
    order = {"noun_order": True, "cell_order": True, "frequency": False, "form": True}
    forms = forms.sort_values(list(order), ascending=list(order.values()))
    return forms[["lemma", "form", "cell", "frequency"]]


def lemmas_table(nouns: pd.DataFrame) -> pd.DataFrame:
    glosses = nouns["lemma"].map(read_glosses()).fillna("")
    return nouns[["lemma", "class", "gradation"]].assign(
        gloss=glosses,
        gloss_source=["model-labelled" if gloss else "" for gloss in glosses],
        offensive=nouns["lemma"].isin(read_words("offensive")),
    )


def _is_plain(lexeme: Lexeme) -> bool:
    """A noun and nothing else, with every cell, and no abbreviation (tv:n), whose letters are not its sounds."""
    return lexeme.only_noun and len(lexeme.paradigm) == len(BARE_CELLS) and ":" not in lexeme.paradigm["gen.sg"][0]


def _is_attested(readings: pd.DataFrame, floor: int) -> "pd.Series[bool]":
    """A reading is attested if it has a fair part of its spelling's count, or would have been counted on its own."""
    return (readings["frequency"] >= FAIR_PART * readings["count"]) | (readings["frequency"] >= floor)
