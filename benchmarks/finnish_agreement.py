"""Holds the Finnish corpus against a treebank, UniMorph and the Kotus list of 2024.

    MORPHVIZ_REFERENCE=FOLDER python benchmarks/finnish_agreement.py

Each comparison gives a table with a row for each item that the corpus covers, and `agrees`.
"""

import os
import sys
from pathlib import Path

import conllu
import pandas as pd

from morphviz.corpus import Corpus, load_corpus
from morphviz.languages.finnish.cells import BARE_CELLS

UD_NUMBERS = {"Sing": "sg", "Plur": "pl"}


def treebank_nouns(reference: Path, corpus: Corpus) -> pd.DataFrame:
    """The treebank's noun tokens that have a case and a number, and whose lemma the corpus has."""
    text = (reference / "finnish" / "fi_tdt_excerpt.conllu").read_text(encoding="utf-8")
    rows = [
        (token["lemma"], corpus.language.normalise(token["form"]), features["Case"].lower(), features["Number"])
        for sentence in conllu.parse(text)
        for token in sentence
        if token["upos"] == "NOUN" and {"Case", "Number"} <= set(features := token["feats"] or {})
    ]
    tokens = pd.DataFrame(rows, columns=["lemma", "form", "case", "number"])
    tokens["cell"] = tokens["case"] + "." + tokens["number"].map(UD_NUMBERS)
    return tokens.loc[tokens["lemma"].isin(corpus.lemmas.index), ["lemma", "form", "cell"]]


def treebank_agreement(tokens: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    """For each token that is an attested form: has it the one case and number that the corpus gives that form?"""
    attested = corpus.attested.assign(ours=corpus.attested["case"] + "." + corpus.attested["number"])
    covered = tokens.merge(attested[["lemma", "form", "ours"]], validate="many_to_one")
    return covered.assign(agrees=covered["cell"] == covered["ours"])


def unimorph_agreement(reference: Path, corpus: Corpus) -> pd.DataFrame:
    """For each of UniMorph's forms of our nouns: is it among our forms of that cell, and is it our usual one?"""
    theirs = _read_table(reference, "unimorph_noun_paradigms")
    theirs = theirs[theirs["lemma"].isin(corpus.lemmas.index)]
    theirs = theirs.assign(
        cell=theirs["case"] + "." + theirs["number"], form=theirs["form"].map(corpus.language.normalise)
    )
    both = theirs[["lemma", "cell", "form"]].merge(corpus.forms[["lemma", "cell", "form", "variant"]], how="left")
    return both.assign(agrees=both["variant"].notna(), usual=both["variant"].eq(False))


def kotus_agreement(reference: Path, neighbourhoods: "pd.Series[str]") -> pd.DataFrame:
    """For each noun that the list classes: is our class with its gradation that of one of its homonyms?"""
    listed = _read_table(reference, "kotus2024_classes")
    listed = listed[listed["pos"] == "noun"]
    theirs = (listed["kotus_class"] + listed["gradation"]).groupby(listed["lemma"]).agg(list)
    both = pd.DataFrame({"ours": neighbourhoods, "theirs": theirs}).dropna()
    return both.assign(agrees=[ours in names for ours, names in zip(both["ours"], both["theirs"], strict=True)])


def derived_neighbourhoods(corpus: Corpus) -> "pd.Series[str]":
    """From the forms alone, as for a user's own file."""
    return pd.Series({lemma: corpus.language.neighbourhood(corpus.noun(lemma)) for lemma in corpus.lemmas.index})


def _read_table(reference: Path, name: str) -> pd.DataFrame:
    return pd.read_csv(reference / "finnish" / f"{name}.tsv", sep="\t", dtype="str", na_filter=False)


def _in_paradigm_order(cells: "pd.Index[str]") -> "pd.Index[int]":
    return cells.map([*BARE_CELLS, "com.pl"].index)


def _score(agrees: "pd.Series[bool]") -> str:
    return f"{agrees.sum():,} of {len(agrees):,} ({agrees.mean():.1%})"


def _report(title: str, agrees: "pd.Series[bool]") -> None:
    print(f"{title}: {_score(agrees)}")


def main() -> None:
    folder = os.environ.get("MORPHVIZ_REFERENCE", "")
    if not folder or not Path(folder).is_dir():
        sys.exit("Set MORPHVIZ_REFERENCE to the folder of reference data.")
    reference, corpus = Path(folder), load_corpus("finnish")
    tokens = treebank_nouns(reference, corpus)
    treebank = treebank_agreement(tokens, corpus)
    unimorph = unimorph_agreement(reference, corpus)
    simple_nouns = corpus.lexicon[~corpus.lexicon["compound"]]

    print(f"Treebank tokens of our nouns that are attested forms: {len(treebank):,} of {len(tokens):,}")
    _report("Treebank, case and number", treebank["agrees"])
    _report(f"UniMorph, {unimorph['lemma'].nunique()} nouns, form in its cell", unimorph["agrees"])
    _report("UniMorph, form is our usual one", unimorph["usual"])
    for title, neighbourhoods in {
        "stored": corpus.lemmas["neighbourhood"],
        "derived from the paradigm": derived_neighbourhoods(corpus),
        "lexicon without compounds": simple_nouns["neighbourhood"],
    }.items():
        _report(f"Kotus class and gradation, {title}", kotus_agreement(reference, neighbourhoods)["agrees"])

    by_cell = {
        "treebank": treebank.groupby("cell")["agrees"].agg(_score),
        "UniMorph": unimorph.groupby("cell")["agrees"].agg(_score),
        "UniMorph, usual form": unimorph.groupby("cell")["usual"].agg(_score),
    }
    print("\n" + pd.DataFrame(by_cell).sort_index(key=_in_paradigm_order).fillna("-").to_string())


if __name__ == "__main__":
    main()
