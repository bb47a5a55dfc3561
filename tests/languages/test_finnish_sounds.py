import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.languages import get_language

FINNISH = get_language("finnish")
VOWELS = "aeiouyäöåé"
words = st.text(sorted(FINNISH.features), max_size=20) | st.text("aeiouyökt", max_size=10)


def spell(syllables):
    return ["".join(onset + nucleus + coda) for onset, nucleus, coda in syllables]


def test_sixteen_features_tell_all_segments_apart():
    assert len(set(FINNISH.feature_names)) == 16
    assert len(set(FINNISH.features.values())) == len(FINNISH.features)
    assert all(FINNISH.features.values())
    assert set().union(*FINNISH.features.values()) == set(FINNISH.feature_names)


@pytest.mark.parametrize(("back", "front"), ["aä", "oö", "uy"])
def test_harmony_partners_differ_in_backness_alone(back, front):
    assert FINNISH.features[back] ^ FINNISH.features[front] == {"back"}


@pytest.mark.parametrize(
    "hyphenated",
    [
        "ta-lo",
        "mat-to",
        "kort-ti",
        "maa-il-ma",
        "pöy-däl-lä",
        "työ",
        "tie-to",
        "suo-ma-lai-nen",
        "ris-ti-en",
        "ra-di-oon",
        "ko-e",
        "a-si-a",
        "ai-e",
        "leu-ois-sa",
        "stres-si",
        "vaa-’an",
    ],
)
def test_syllables_follow_standard_hyphenation(hyphenated):
    assert spell(FINNISH.syllables(hyphenated.replace("-", ""))) == hyphenated.split("-")


def test_the_frame_splits_a_geminate_and_gives_a_diphthong_two_slots():
    slots = [FINNISH.frame.slots(syllable) for syllable in FINNISH.syllables("keittiö")]
    assert slots == [("", "k", "e", "i", "t", ""), ("", "t", "i", "", "", ""), ("", "", "ö", "", "", "")]


@given(st.text())
def test_segments_join_to_any_text(text):
    assert "".join(FINNISH.segments(text)) == text


@given(words)
def test_syllables_join_to_the_word(word):
    has_vowel = any(letter in VOWELS for letter in word)
    assert "".join(spell(FINNISH.syllables(word))) == (word if has_vowel else "")


@given(words)
def test_vowels_lie_in_nuclei_and_only_the_first_onset_is_a_cluster(word):
    for position, (onset, nucleus, coda) in enumerate(FINNISH.syllables(word)):
        assert 1 <= len(nucleus) <= 2
        assert set(nucleus) <= set(VOWELS)
        assert set(onset + coda).isdisjoint(VOWELS)
        assert position == 0 or len(onset) <= 1


def test_typed_text_gets_the_corpus_spelling():
    assert FINNISH.normalise(" Rei'issa\u0308 ") == "rei’issä"
