from morphviz.languages import Frame, Syllable


def test_a_long_vowel_fills_both_vowel_slots():
    assert Frame(2, 2, 2, 6).slots(Syllable(("m",), ("a", "a"), ("n",))) == ("", "m", "a", "a", "n", "")


def test_three_consonants_do_not_fit_two_slots():
    assert Frame(2, 1, 2, 6).slots(Syllable(("s", "t", "r"), ("a",), ())) is None
