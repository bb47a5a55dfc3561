import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.languages import Noun, get_language
from morphviz.languages.finnish.cells import BARE_CELLS, CASE_NOTES, CLITICS, POSSESSIVES

FINNISH = get_language("finnish")
words = st.text("aeiouäöhjknst’", max_size=12)
cells = st.tuples(
    st.sampled_from([*BARE_CELLS, "com.pl", "acc.sg", "sg", ""]),
    st.sampled_from(["", *POSSESSIVES]),
    st.sampled_from(["", *CLITICS]),
).map(lambda parts: ".".join(filter(None, parts)))


@pytest.mark.parametrize(
    ("lemma", "cell", "divided"),
    [
        ("talo", "nom.sg", "talo-"),
        ("talo", "ill.sg", "talo-on"),
        ("talo", "gen.pl", "talo-jen"),
        ("kylä", "ine.pl", "kyl-issä"),
        ("maa", "ill.sg", "maa-han"),
        ("raha", "ill.sg", "raha-an"),
        ("huone", "par.sg", "huone-tta"),
        ("olut", "par.sg", "olut-ta"),
        ("huone", "ill.sg", "huonee-seen"),
        ("huone", "ill.pl", "huone-isiin"),
        ("kuusi", "ill.sg", "kuuse-en"),
        ("nainen", "ill.pl", "nais-iin"),
        ("nainen", "gen.pl", "nais-ten"),
        ("maa", "gen.pl", "ma-itten"),
        ("show", "gen.sg", "show-’n"),
        ("vaaka", "gen.sg", "vaa’a-n"),
        ("käsi", "nom.sg.poss1sg", "käte-ni"),
        ("käsi", "gen.sg.poss3", "käte-nsä"),
        ("käsi", "nom.pl.poss1pl", "käte-mme"),
        ("käsi", "ill.sg.poss2sg", "käte-esi"),
        ("talo", "tra.sg.poss3", "talo-kseen"),
        ("talo", "par.sg.poss3", "talo-aan"),
        ("talo", "com.pl.poss3", "talo-ineen"),
        ("huone", "ill.sg.poss1sg", "huonee-seeni"),
        ("kylä", "nom.sg.kaan", "kylä-kään"),
        ("lapsi", "gen.pl.poss3.kin", "las-tensakin"),
    ],
)
def test_the_suffix_is_all_after_the_stem(lemma, cell, divided):
    stem, suffix = divided.split("-")
    assert FINNISH.suffix(Noun(lemma, {}), cell, stem + suffix) == suffix


@given(words, st.dictionaries(cells, st.lists(words, max_size=2), max_size=6))
def test_splits_join_to_the_form(lemma, paradigm):
    splits = FINNISH.splits(Noun(lemma, paradigm))
    assert {key: "".join(split) for key, split in splits.items()} == {
        (cell, form): form for cell, forms in paradigm.items() for form in forms
    }


def test_every_value_has_a_readable_name():
    assert FINNISH.cell_name("ins.pl") == "instructive plural"
    assert set(FINNISH.value_names) >= {*CASE_NOTES, *POSSESSIVES, *CLITICS}
