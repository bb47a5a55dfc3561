import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.languages import OTHER, Noun, get_language
from morphviz.languages.serbian import CELLS, TABLE_4

PRINTED = "ži-vac živ-ca živ-cem živ-če živ-ci-ma ži-va-ca i-gla i-ga-la i-gla-ma ve-slo ve-sa-la op-sta-nak kra-va"

serbian = get_language("serbian")
words = st.lists(st.sampled_from(sorted(serbian.features)), min_size=1, max_size=12).map("".join)
paradigms = st.dictionaries(st.sampled_from(CELLS), st.lists(words, max_size=2))
genders = st.sampled_from([{"gender": "m"}, {"gender": "f"}, {"gender": "n"}, {"gender": ""}, {}])


def hyphenated(word):
    return "-".join("".join(onset + nucleus + coda) for onset, nucleus, coda in serbian.syllables(word))


def noun(gender, telling_forms):
    forms = telling_forms.split()
    cells = ("nom.sg", "gen.sg", "dat.sg", "nom.pl", "gen.pl")
    return Noun(forms[0], {cell: [form] for cell, form in zip(cells, forms, strict=True)}, {"gender": gender})


@pytest.mark.parametrize(
    "spaced", ["k o nj", "lj u b a v", "dž e p", "i n j e k c i j a", "k o n j u n k c i j a", "n a d ž i v e t i"]
)
def test_digraphs_are_one_segment_unless_a_prefix_parts_them(spaced):
    assert serbian.segments(spaced.replace(" ", "")) == tuple(spaced.split())


@pytest.mark.parametrize("printed", PRINTED.split())
def test_syllables_are_those_that_the_paper_prints(printed):
    assert hyphenated(printed.replace("-", "")) == printed


@pytest.mark.parametrize("divided", ["prst", "sr-ce", "r-đa", "svr-ha", "bi-ci-kl", "bi-ci-kla"])
def test_sonorants_can_be_syllabic(divided):
    assert hyphenated(divided.replace("-", "")) == divided


def test_only_a_word_can_begin_with_three_consonants():
    assert all(map(serbian.frame.slots, serbian.syllables("iskustvo")))
    assert serbian.frame.slots(serbian.syllables("strast")[0]) is None


def test_a_word_without_a_nucleus_has_no_syllables():
    assert serbian.syllables("pst") == serbian.syllables("") == ()


@pytest.mark.parametrize(
    ("segment", "row"),
    [
        ("p", "1010001010100000"),
        ("c", "1010011010010000"),
        ("ž", "1010010100000010"),
        ("đ", "1010011100011000"),
        ("nj", "1001001101001000"),
        ("lj", "1001110100001010"),
        ("i", "0101010100010100"),
        ("u", "0101010100100101"),
    ],
)
def test_features_match_rows_of_table_5(segment, row):
    assert "".join(str(int(name in serbian.features[segment])) for name in serbian.feature_names) == row


def test_the_thirty_segments_all_differ():
    assert len(set(serbian.features.values())) == len(serbian.features) == 30


@given(st.text())
def test_segments_join_to_any_text(text):
    assert "".join(serbian.segments(text)) == text


@given(words, st.sampled_from("aeiou"), words)
def test_syllables_join_to_the_word(start, vowel, end):
    assert hyphenated(start + vowel + end).replace("-", "") == start + vowel + end


@given(words, paradigms, genders)
def test_splits_join_to_the_form(lemma, paradigm, features):
    splits = serbian.splits(Noun(lemma, paradigm, features))
    assert set(splits) == {(cell, form) for cell, forms in paradigm.items() for form in forms}
    assert all("".join(split) == form and split.stem for (_, form), split in splits.items())


@given(words, paradigms, genders)
def test_any_paradigm_has_a_neighbourhood_of_its_gender_or_none(lemma, paradigm, features):
    name = serbian.neighbourhood(Noun(lemma, paradigm, features))
    assert name == OTHER or TABLE_4[name].gender == features["gender"]


@pytest.mark.parametrize(
    ("lemma", "genitive", "cell", "divided"),
    [
        ("medved", "medveda", "nom.sg", "medved+"),
        ("medved", "medveda", "acc.sg", "medved+a"),
        ("broj", "broja", "dat.pl", "brojev+ima"),
        ("ime", "imena", "nom.sg", "ime+"),
        ("ime", "imena", "ins.sg", "imen+om"),
        ("selo", "sela", "acc.sg", "sel+o"),
        ("ugao", "ugla", "nom.sg", "ugao+"),
        ("pepeo", "pepela", "acc.sg", "pepeo+"),
        ("auto", "auta", "nom.sg", "aut+o"),
        ("biro", "biroa", "nom.sg", "biro+"),
        ("strast", "strasti", "ins.sg", "strašć+u"),
        ("reč", "reči", "ins.sg", "reč+ju"),
        ("ljubav", "ljubavi", "ins.sg", "ljubavlj+u"),
        ("zima", "zime", "gen.pl", "zim+a"),
        ("gost", "gosta", "gen.pl", "gost+iju"),
    ],
)
def test_suffix(lemma, genitive, cell, divided):
    stem, suffix = divided.split("+")
    assert serbian.suffix(Noun(lemma, {"gen.sg": [genitive]}), cell, stem + suffix) == suffix


def test_the_palatalised_consonant_is_what_alternates():
    splits = serbian.splits(noun("f", "fabrika fabrike fabrici fabrike fabrika"))
    assert splits["dat.sg", "fabrici"] == ("fabri", "c", "", "i")


@pytest.mark.parametrize(
    ("gender", "forms", "expected"),
    [
        ("m", "zec zeca zecu zečevi zečeva", "masculine, extended plural"),
        ("m", "sto stola stolu stolovi stolova", "masculine, l to o"),
        ("m", "otac oca ocu očevi očeva", "masculine, moving a + extended plural"),
        ("m", "zadatak zadatka zadatku zadaci zadataka", "masculine, moving a + palatalisation"),
        ("m", "predak pretka pretku preci predaka", "masculine, moving a + voicing"),
        ("f", "beleška beleške belešci beleške beležaka", "feminine, moving a"),
        ("f", "misao misli misli misli misli", "feminine, ends in a consonant"),
        ("m", "čovek čoveka čoveku ljudi ljudi", OTHER),
        ("m", "student studenta studentu studenti studenata", OTHER),
        ("m", "građanin građanina građaninu građani građana", OTHER),
        ("m", "nosilac nosioca nosiocu nosioci nosilaca", OTHER),
        ("n", "oko oka oku oči očiju", OTHER),
    ],
)
def test_neighbourhoods_of_nouns_that_table_4_does_not_name(gender, forms, expected):
    assert serbian.neighbourhood(noun(gender, forms)) == expected


def test_table_4_is_whole():
    assert len(TABLE_4) == 18
    for gender in "mfn":
        assert sum(row.percentage for row in TABLE_4.values() if row.gender == gender) == pytest.approx(100, abs=0.05)
    assert all(row.example in serbian.describe(name) for name, row in TABLE_4.items())


def test_either_script_can_be_typed():
    assert serbian.normalise(" Љубав ") == "ljubav"
    assert serbian.normalise("ђачки џеп ћуприја њива") == "đački džep ćuprija njiva"


def test_search_needs_no_diacritics():
    assert len({serbian.search_key(typed) for typed in ("vođa", "vodja", "voda", "ВОЂА")}) == 1
    assert serbian.search_key("živčić") == "zivcic"
