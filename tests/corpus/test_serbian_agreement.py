from functools import cache

import pandas as pd
import pytest

from benchmarks import serbian_agreement as agreement
from morphviz.corpus import load_corpus

read_treebank = cache(agreement.read_treebank)


@pytest.mark.parametrize(("name", "least_covered"), [("serbian", 2500), ("serbian-407", 500)])
def test_agreement_with_the_treebank(reference, name, least_covered):
    compared = agreement.compare(load_corpus(name), read_treebank(reference))
    assert len(compared) >= least_covered
    assert compared["usual"].mean() >= 0.99


@pytest.mark.parametrize("read", [agreement.read_unimorph_excerpt, agreement.read_shared_task])
def test_agreement_with_unimorph_in_every_cell(reference, read):
    # Floors against regressions, below the treebank's bar: these files have forms under wrong tags, and Croatian ones.
    table = agreement.by_cell(agreement.compare(load_corpus("serbian"), read(reference)))
    assert len(table) == 14 + 1
    assert table.at["all", "agrees"] >= 0.97, table
    assert table["agrees"].min() >= 0.85, table


def test_the_measure_counts_wrong_forms_and_skips_what_is_not_covered():
    items = [
        ("noć", "ins.sg", "noću"),
        ("noć", "ins.sg", "noći"),  # a variant
        ("noć", "gen.sg", "noću"),  # a form of the noun, but of another cell
        ("brat", "nom.pl", "braća"),
        ("wug", "nom.sg", "wug"),
    ]
    compared = agreement.compare(load_corpus("serbian"), pd.DataFrame(items, columns=agreement.COLUMNS))
    assert compared["agrees"].tolist() == [True, True, False]
    assert compared["usual"].tolist() == [True, False, False]
