import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morphviz.corpus import load_corpus
from morphviz.languages.generic.alternations import divide
from morphviz.languages.generic.induction import induce_neighbourhoods


def table(**paradigms):
    """Forms in the order of the cells, with - for a gap and / between variants."""
    rows = [
        (lemma, form, f"cell{number}", rank > 0)
        for lemma, paradigm in paradigms.items()
        for number, forms in enumerate(paradigm.split())
        for rank, form in enumerate(forms.split("/"))
        if form != "-"
    ]
    return pd.DataFrame(rows, columns=["lemma", "form", "cell", "variant"])


def classes(forms):
    induced = induce_neighbourhoods(forms)
    return {frozenset(nouns.index) for _, nouns in induced.groupby("neighbourhood")}


def purity(induced, truth):
    return pd.crosstab(induced["neighbourhood"], truth).max(axis=1).sum() / len(induced)


def test_the_same_alternation_around_other_letters_is_one_class():
    forms = table(ovan="ovan ovna ovnu", lovac="lovac lovca lovcu", dan="dan dana danu", zid="zid zida zidu")
    assert classes(forms) == {frozenset(["ovan", "lovac"]), frozenset(["dan", "zid"])}


def test_prefixes_make_classes_too():
    forms = table(kitabu="kitabu vitabu", kisu="kisu visu", mtoto="mtoto watoto", mgeni="mgeni wageni")
    assert classes(forms) == {frozenset(["kitabu", "kisu"]), frozenset(["mtoto", "mgeni"])}


def test_variants_tell_classes_apart():
    assert len(classes(table(valo="valo valoja", palvelu="palvelu palveluja/palveluita"))) == 2


def test_an_incomplete_paradigm_joins_the_largest_class_that_it_fits():
    forms = table(
        manus="manus manum manūs",
        hortus="hortus hortum hortī",
        servus="servus servum servī",
        lupus="lupus lupum -",
        portus="portus - portūs",
        rēx="rēx rēgem -",
    )
    induced = induce_neighbourhoods(forms)
    assert induced.loc[["lupus", "portus", "rēx"], "neighbourhood"].tolist() == [
        "like hortus",
        "like manus",
        "like rēx",
    ]
    assert induced["uncertain"].tolist() == [False] * 3 + [True] * 3


def test_a_lemma_stands_in_for_a_missing_citation_form():
    forms = table(dan="dan dana", zid="zid zida", selo="selo sela", pero="- pera")
    assert frozenset(["selo", "pero"]) in classes(forms)


def test_a_list_of_plurals_is_compared_with_its_lemmas():
    forms = table(cat="cats", dog="dogs", fox="foxes", sheep="sheep")
    assert classes(forms) == {frozenset(["cat", "dog"]), frozenset(["fox"]), frozenset(["sheep"])}


def test_a_class_is_named_after_its_commonest_noun():
    forms = table(dan="dan dana", zid="zid zida").assign(frequency=[1, 1, 5, 0])
    assert set(induce_neighbourhoods(forms)["neighbourhood"]) == {"like zid"}


@pytest.mark.parametrize(("name", "most_classes"), [("serbian", 200), ("finnish", 220)])
def test_hidden_classes_are_found_again(name, most_classes):
    corpus = load_corpus(name)
    cell = corpus.forms.groupby(["lemma", "cell"]).ngroup().to_numpy()
    chance = np.random.default_rng(0).random(cell.max() + 1)[cell]
    for removed, least in ((0, 0.95), (0.5, 0.9)):
        induced = induce_neighbourhoods(corpus.forms[chance >= removed])
        assert purity(induced, corpus.lemmas["neighbourhood"]) >= least
        assert induced["neighbourhood"].nunique() <= most_classes


words = st.text("abk", min_size=1, max_size=5)


@settings(max_examples=50)
@given(st.lists(st.tuples(words, words, st.sampled_from(["x", "y", "x.y", "x.y.z"]))))
def test_every_lemma_of_any_table_gets_a_class_named_after_a_member(rows):
    forms = pd.DataFrame(rows, columns=["lemma", "form", "cell"], dtype="str")
    induced = induce_neighbourhoods(forms.assign(variant=forms.duplicated(["lemma", "cell"])))
    assert induced.index.tolist() == forms["lemma"].unique().tolist()
    for name in induced["neighbourhood"]:
        assert induced.at[name.removeprefix("like "), "neighbourhood"] == name


@given(st.lists(words, min_size=1, max_size=4))
def test_a_division_spells_its_form_and_only_its_exponent_varies(forms):
    divisions = divide(forms)
    assert all("".join(divisions[form]) == form for form in forms)
    assert len({(division.stem, division.rest) for division in divisions.values()}) == 1
