"""How far the Serbian corpora agree with a treebank and with UniMorph, cell by cell.

Usage: MORPHVIZ_REFERENCE=FOLDER python benchmarks/serbian_agreement.py

A reference item is covered if the corpus has its lemma and its cell. It agrees if its form is one of the cell's forms.
"""

import os
import re
import sys
import unicodedata
from pathlib import Path

import conllu
import pandas as pd

from morphviz.corpus import Corpus, load_corpus
from morphviz.languages import get_language
from morphviz.languages.serbian import CELLS

COLUMNS = ["lemma", "cell", "form"]
_UD_NUMBERS = {"Sing": "sg", "Plur": "pl"}
_TONE_MARK = re.compile("(?<=[aeiouаеиоуrр])[\u0300\u0301\u0302\u0304\u030f\u0311]+")  # but not the accent of ć


def read_treebank(reference: Path) -> pd.DataFrame:
    """A row for each common-noun token of UD Serbian-SET that has a case and a number."""
    sentences = conllu.parse((reference / "serbian" / "sr_set-ud-dev.conllu").read_text(encoding="utf-8"))
    nouns = [(token, token["feats"] or {}) for sentence in sentences for token in sentence if token["upos"] == "NOUN"]
    rows = [
        (token["lemma"].lower(), f"{features['Case'].lower()}.{_UD_NUMBERS[features['Number']]}", token["form"].lower())
        for token, features in nouns
        if "Case" in features and "Number" in features
    ]
    return pd.DataFrame(rows, columns=COLUMNS)


def read_unimorph_excerpt(reference: Path) -> pd.DataFrame:
    return _read_unimorph([reference / "serbian" / "unimorph_hbs_raw_excerpt.tsv"])


def read_shared_task(reference: Path) -> pd.DataFrame:
    """The nouns of the CoNLL-SIGMORPHON 2017 task, which come from UniMorph too."""
    return _read_unimorph(sorted((reference / "inflection").glob("serbo-croatian-*")))


def _read_unimorph(paths: list[Path]) -> pd.DataFrame:
    """A row for each distinct noun form, in the Latin script and without tone marks."""
    rows = []
    for line in (line for path in paths for line in path.read_text(encoding="utf-8").splitlines() if line):
        lemma, form, tags = line.split("\t")
        match tags.lower().replace("ess", "loc").split(";"):
            case ["n", case, number] if form not in ("singular", "plural"):  # table headings, scraped as forms
                rows.append((_plain(lemma), f"{case}.{number}", _plain(form)))
    return pd.DataFrame(rows, columns=COLUMNS).drop_duplicates()


def _plain(word: str) -> str:
    return get_language("serbian").normalise(_TONE_MARK.sub("", unicodedata.normalize("NFD", word)))


def compare(corpus: Corpus, items: pd.DataFrame) -> pd.DataFrame:
    """The covered items, with `agrees` (any form of the cell) and `usual` (its usual form)."""

    def among(forms: pd.DataFrame, columns: list[str]) -> list[bool]:
        known = set(zip(*(forms[column].tolist() for column in columns), strict=True))
        return [key in known for key in items[columns].itertuples(index=False, name=None)]

    forms = corpus.forms[corpus.forms["lemma"].isin(items["lemma"])]
    judged = items.assign(agrees=among(forms, COLUMNS), usual=among(forms[~forms["variant"]], COLUMNS))
    return judged[among(forms, ["lemma", "cell"])]


def by_cell(compared: pd.DataFrame) -> pd.DataFrame:
    """`covered`, and the shares `agrees` and `usual`, for each cell that occurs and for "all"."""
    groups = pd.concat([compared, compared.assign(cell="all")]).groupby("cell")
    table = groups.agg(covered=("agrees", "size"), agrees=("agrees", "mean"), usual=("usual", "mean"))
    return table.loc[[cell for cell in (*CELLS, "all") if cell in table.index]]


def main() -> None:
    folder = os.environ.get("MORPHVIZ_REFERENCE", "")
    if not folder or not Path(folder).is_dir():
        sys.exit("Set MORPHVIZ_REFERENCE to the folder of reference data.")
    readers = {
        "UD Serbian-SET": read_treebank,
        "UniMorph excerpt": read_unimorph_excerpt,
        "SIGMORPHON 2017": read_shared_task,
    }
    for title, read in readers.items():
        items = read(Path(folder))
        for name in ("serbian", "serbian-407"):
            compared = compare(load_corpus(name), items)
            print(f"\n{name} against {title}: covers {len(compared)} of {len(items)}")
            print(by_cell(compared).to_string(float_format="{:.1%}".format))


if __name__ == "__main__":
    main()
