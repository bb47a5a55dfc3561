import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.languages import OTHER, Noun, get_language
from morphviz.languages.finnish.cells import BARE_CELLS
from morphviz.languages.finnish.classes import patterns
from morphviz.languages.finnish.model_words import MODEL_WORDS

FINNISH = get_language("finnish")
PRINCIPAL_CELLS = ("nom.sg", "gen.sg", "par.sg", "ill.sg", "gen.pl", "par.pl")
words = st.text("aeiouäknst", max_size=8)


def noun(principal_parts):
    """Forms in the order of PRINCIPAL_CELLS, as far as they go; a slash parts the forms of a cell."""
    forms = [part.split("/") for part in principal_parts.split()]
    return Noun(forms[0][0], dict(zip(PRINCIPAL_CELLS, forms, strict=False)))


@pytest.mark.parametrize(
    ("principal_parts", "expected"),
    [
        ("luku luvun lukua lukuun lukujen lukuja", "1M"),
        ("palvelu palvelun palvelua palveluun palvelujen/palveluiden palveluja/palveluita", "2"),
        ("laatikko laatikon laatikkoa laatikkoon laatikkojen/laatikoiden laatikkoja/laatikoita", "4A"),
        ("laki lain lakia lakiin lakien lakeja", "5D"),
        ("pop popin poppia poppiin poppien poppeja", "5B"),
        ("laki laen lakea lakeen lakien lakia", "7D"),
        ("aika ajan aikaa aikaan aikojen aikoja", "9D"),
        ("ruoka ruoan/ruuan ruokaa ruokaan ruokien ruokia", "10D"),
        ("reikä reiän reikää reikään reikien reikiä", "10D"),
        ("vanhempi vanhemman vanhempaa vanhempaan vanhempien vanhempia", "16H"),
        ("tv tv:n tv:tä tv:hen tv:iden tv:itä", "18"),
        ("parfait parfait'n parfait'ta parfait'hen", "22"),
        ("käsi käden kättä käteen käsien käsiä", "27"),
        ("varsi varren vartta varteen varsien varsia", "28K"),
        ("kaksi kahden kahta kahteen kaksien kaksia", "31"),
        ("onneton onnettoman onnetonta onnettomaan onnettomien onnettomia", "34C"),
        ("lämmin lämpimän lämmintä lämpimään lämpimien lämpimiä", "35H"),
        ("sisin sisimmän sisintä sisimpään sisimpien sisimpiä", "36"),
        ("ruis rukiin ruista rukiiseen rukiiden rukiita", "41D"),
        ("tuhat tuhannen tuhatta tuhanteen tuhansien tuhansia", "46"),
        ("kuollut kuolleen kuollutta kuolleeseen kuolleiden kuolleita", "47"),
        ("koe kokeen koetta kokeeseen kokeiden kokeita", "48D"),
    ],
)
def test_class_and_gradation_come_from_the_principal_parts(principal_parts, expected):
    assert FINNISH.neighbourhood(noun(principal_parts)) == expected


@pytest.mark.parametrize(
    ("principal_parts", "expected"),
    [("talo", "1"), ("huone", "48"), ("nainen", "38"), ("kukka kukan", "10A"), ("rakkaus rakkauden", "40")],
)
def test_an_incomplete_paradigm_joins_the_commonest_class_that_it_fits(principal_parts, expected):
    assert FINNISH.neighbourhood(noun(principal_parts)) == expected


def test_a_noun_without_a_singular_has_a_class():
    assert FINNISH.neighbourhood(Noun("sakset", {"nom.pl": ["sakset"], "par.pl": ["saksia"]})) == "7"


def test_forms_that_no_class_makes_are_other():
    assert FINNISH.neighbourhood(noun("talo koiran")) == OTHER


@given(words, st.dictionaries(st.sampled_from([*BARE_CELLS, "acc.sg"]), st.lists(words, max_size=2), max_size=3))
def test_any_paradigm_gets_a_neighbourhood_that_can_be_described(lemma, paradigm):
    neighbourhood = FINNISH.neighbourhood(Noun(lemma, paradigm))
    assert FINNISH.describe(neighbourhood).startswith("fits none" if neighbourhood == OTHER else "like ")


def test_all_49_classes_have_a_pattern_that_fits_their_model_word():
    assert list(MODEL_WORDS) == [str(number) for number in range(1, 50)]
    for kotus_class, (word, _) in MODEL_WORDS.items():
        tails = [pattern.tails["nom.sg"].usual[0] for pattern in patterns() if pattern.kotus_class == kotus_class]
        assert word.translate(str.maketrans("äöy", "aou")).endswith(tuple(tails)), kotus_class


def test_descriptions_are_plain():
    assert FINNISH.describe("48") == "like hame ‘skirt’"
    assert FINNISH.describe("9D") == "like kala ‘fish’; k drops out in the weak forms"
