from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.corpus import load_corpus
from morphviz.errors import InputError
from morphviz.figures.treemap import Box, squarify
from morphviz.languages import get_language
from morphviz.measures.friends import Change, company
from morphviz.measures.neighbourhoods import members, neighbourhood_sizes


@pytest.mark.parametrize("name", ["serbian", "finnish"])
def test_sizes_equal_a_plain_count(name):
    corpus = load_corpus(name)
    nouns, uses, of_gender = Counter(), Counter(), Counter()
    for noun in corpus.lemmas.to_dict("records"):
        group = noun.get("gender", ""), noun["neighbourhood"]
        nouns[group] += 1
        uses[group] += noun["frequency"]
        of_gender[group[0]] += 1
    sizes = neighbourhood_sizes(corpus).set_index(["gender", "neighbourhood"])
    assert sizes["nouns"].to_dict() == nouns
    assert sizes["uses"].to_dict() == pytest.approx(uses)
    assert sizes["share"].to_dict() == pytest.approx({group: nouns[group] / of_gender[group[0]] for group in nouns})


def test_the_sample_stands_beside_the_full_corpus_and_the_paper(serbian):
    sample = neighbourhood_sizes(serbian).set_index("neighbourhood")
    full = neighbourhood_sizes(load_corpus("serbian")).query("neighbourhood != 'other'").set_index("neighbourhood")
    assert sample["size"].to_dict() == pytest.approx(full["share"].to_dict(), abs=1e-5)
    assert sample.groupby("gender")["published"].sum().tolist() == pytest.approx([1, 1, 1], abs=0.001)
    assert sample.loc["feminine, palatalised", ["published", "model"]].tolist() == [pytest.approx(0.0526), "fabrika"]


def test_places_follow_the_papers_table_and_the_dictionary():
    serbian, finnish = get_language("serbian"), get_language("finnish")
    assert serbian.place("masculine, moving a") == (("ends in a consonant",), "moving a", "lovac")
    assert serbian.place("feminine, ends in a consonant") == ((), "ends in a consonant", "strast")
    assert finnish.place("9D") == (("9 kala",), "k drops", "")
    assert serbian.place("a file's own") == finnish.place("a file's own") == ((), "a file's own", "")


def test_an_offensive_noun_is_neither_model_nor_member(serbian):
    flagged = replace(serbian, lemmas=serbian.lemmas.assign(offensive=serbian.lemmas.index.isin(["lovac", "novac"])))
    assert not {"lovac", "novac"} & {*neighbourhood_sizes(flagged)["model"], *members(flagged, "pisac").index}
    assert len(members(flagged, "pisac")) == len(members(serbian, "pisac")) - 2


def test_an_enemy_parts_only_where_its_stem_changes_otherwise(serbian):
    found = company(serbian, "pisac")
    assert "lovac" in found.friends.index
    agreeing = set(serbian.forms["cell"]) - set(found.enemies.at["vrabac", "parting"])
    assert agreeing == {"nom.sg", "gen.pl"}  # vrabac and vrabaca keep their b


def test_a_noun_of_another_neighbourhood_with_the_same_forms_is_no_enemy():
    found = company(load_corpus("finnish"), "palvelu")
    corpus = load_corpus("finnish")
    assert all(found.enemies["parting"].map(len) > 0)
    own = corpus.bare.query("lemma == 'palvelu'")["form"].str.removeprefix("palvel").tolist()
    twins = [
        lemma
        for lemma, forms in corpus.bare[corpus.bare["lemma"].str.endswith("u")].groupby("lemma")["form"]
        if forms.tolist() == [lemma[:-1] + tail for tail in own] and corpus.lemmas.at[lemma, "class"] != "2"
    ]
    assert twins
    assert not found.enemies.index.isin(twins).any()


def test_endings_are_counted_as_by_hand():
    corpus = load_corpus("finnish")
    others = corpus.lemmas.drop(index="koti")
    for ending, counts in company(corpus, "koti").by_ending.iterrows():
        alike = others[others.index.str.endswith(ending)]["neighbourhood"] == "5F"
        assert counts.tolist() == [alike.sum(), (~alike).sum()]
    assert company(corpus, "koti").by_ending.index.tolist() == ["i", "ti", "oti"]


def test_a_noun_that_fits_no_neighbourhood_has_no_friends():
    assert company(load_corpus("serbian"), "čovek").friends.empty


def test_an_unknown_noun_is_refused(serbian):
    with pytest.raises(InputError, match="not a noun"):
        company(serbian, "xyz")


@given(st.text("abk", max_size=6), st.text("abk", max_size=6))
def test_a_change_makes_the_form_that_it_was_taken_from(old, new):
    assert Change.between(old, new).apply(old) == new


@given(st.lists(st.integers(1, 10_000), min_size=1, max_size=20))
def test_tiles_are_in_proportion_and_do_not_overlap(areas):
    areas.sort(reverse=True)
    boxes = squarify(areas, Box(0, 0, 5, 4))
    assert [box.width * box.height for box in boxes] == pytest.approx([20 * area / sum(areas) for area in areas])
    for number, box in enumerate(boxes):
        right, bottom = box.left + box.width - 1e-9, box.top + box.height - 1e-9
        assert right < 5 and bottom < 4
        assert all(later.left > right or later.top > bottom for later in boxes[number + 1 :])
