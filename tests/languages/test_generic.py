from hypothesis import given
from hypothesis import strategies as st

from morphviz.corpus import load_corpus
from morphviz.languages import Noun
from morphviz.languages.generic import Generic

words = st.lists(st.text("aeiɔ̃ptksmš'- ", min_size=1, max_size=9), min_size=1, max_size=8)


@given(words)
def test_syllables_and_splits_join_to_the_word(forms):
    language = Generic(forms)
    for form in forms:
        assert "".join(language.segments(form)) == form
        assert "".join("".join(sum(syllable, ())) for syllable in language.syllables(form)) == form
    noun = Noun(forms[0], {f"cell {number}": [form] for number, form in enumerate(forms)})
    splits = language.splits(noun)
    assert all("".join(split) == form for (_, form), split in splits.items())


def test_prefixes_and_changes_inside_the_stem_are_alternations():
    book = Noun("kitabu", {"sg": ["kitabu"], "pl": ["vitabu"]})
    assert Generic().splits(book)["pl", "vitabu"] == ("", "v", "itabu", "")
    ram = Noun("ovan", {"nom": ["ovan"], "gen": ["ovna"], "dat": ["ovnu"]})
    assert list(Generic().splits(ram).values())[:2] == [("ov", "a", "n", ""), ("ov", "", "n", "a")]


def test_a_letter_keeps_its_accent_and_length():
    assert Generic().segments("bɔ̃taː") == ("b", "ɔ̃", "t", "aː")


def test_every_letter_has_features_of_its_own_however_many_there_are():
    language = Generic(chr(0x3041 + number) + chr(0x0430 + number % 32) for number in range(86))
    assert len(set(language.features.values())) == len(language.features) > 100


def test_vowels_are_found_in_an_unknown_script():
    georgian = str.maketrans({chr(ord("a") + number): chr(0x10D0 + number) for number in range(26)})
    forms = [form for form in load_corpus("serbian-407").forms["form"] if form.isascii()]
    assert Generic(form.translate(georgian) for form in forms).vowels == set("aeiou".translate(georgian))


def test_the_frame_is_just_large_enough():
    assert Generic(["strip", "banana"]).frame == (3, 1, 1, 3)
