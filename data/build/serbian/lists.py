"""Reads the model-labelled lists that lie beside this file. Each begins with a comment on what it holds."""

from collections import defaultdict
from pathlib import Path

from data.build.serbian.apertium import Headword
from data.build.serbian.evidence import Paradigm, in_cells

_KINDS = {"animate": ("m", "animate"), "inanimate": ("m", "inanimate"), "feminine": ("f", ""), "neuter": ("n", "")}


def read_words(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(f"{name}.txt") for word in line.split())


def read_pairs(name: str) -> dict[str, str]:
    return dict(line.split("\t") for line in _lines(f"{name}.tsv"))


def read_headwords() -> dict[str, Headword]:
    rows = (line.split("\t") for line in _lines("headwords.tsv"))
    return {lemma: Headword(lemma, *_KINDS[kind]) for kind, lemmas in rows for lemma in lemmas.split()}


def read_corrections() -> dict[str, Paradigm]:
    """The cells to replace in each noun. A cell with no forms is to be taken out."""
    corrections: dict[str, Paradigm] = defaultdict(dict)
    for line in _lines("forms.tsv"):
        lemma, cells, text = line.split("\t")
        if cells in ("sg", "pl"):
            forms = [[]] * 7 if text == "-" else [choices.split("/") for choices in text.split()]
            corrections[lemma] |= in_cells(cells, forms)
        else:
            corrections[lemma] |= {cell: text.split("/") for cell in cells.split()}
    return dict(corrections)


def _lines(file_name: str) -> list[str]:
    lines = Path(__file__).with_name(file_name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
