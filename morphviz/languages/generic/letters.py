"""The letters of an unknown language: which are vowels, and a pattern of features for each."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, count, pairwise
from math import comb

import regex

# Latin, IPA, Greek and Cyrillic, without their diacritics
KNOWN_VOWELS = frozenset("aeiouyæœøıɑɐɒəɛɜɪɨɔɵʉʊʌɯɤʏɘαεηιουωаеиоуыэюяєіѣъ")
_LETTER = regex.compile(r"\X[ːˑʰʷʲ]*")  # with its accents, and IPA's marks of length and the like


def letters(word: str) -> tuple[str, ...]:
    return tuple(word) if word.isascii() else tuple(_LETTER.findall(word))


def vowels(words: Sequence[tuple[str, ...]], alphabet: Counter[str]) -> frozenset[str]:
    """The known vowels; or, in another script, the letters that keep apart from each other (Sukhotin's method)."""
    known = {letter for letter in alphabet if unicodedata.normalize("NFD", letter)[0] in KNOWN_VOWELS} - {"й", "ў"}
    if sum(alphabet[letter] for letter in known) > 0.15 * alphabet.total():
        return frozenset(known)
    contacts = Counter(pair for word in words for pair in pairwise(word) if pair[0] != pair[1])
    excess = Counter(dict.fromkeys(alphabet, 0))
    for (left, right), times in contacts.items():
        excess.update({left: times, right: times})
    while excess and (best := excess.most_common(1)[0])[1] > 0:
        known.add(best[0])
        del excess[best[0]]
        excess.subtract({letter: 2 * (contacts[letter, best[0]] + contacts[best[0], letter]) for letter in excess})
    return frozenset(known)


def features(alphabet: Counter[str], vowels: frozenset[str]) -> tuple[tuple[str, ...], Mapping[str, frozenset[str]]]:
    """Vowel or consonant, and a pair of arbitrary features, since nothing is known of how the letters sound."""
    needed = next(size for size in count(14) if comb(size, 2) >= len(alphabet))
    codes = [f"code {number}" for number in range(1, needed + 1)]
    # Neighbours on a ring come first, so that each feature serves about as many letters.
    pairs = sorted(combinations(range(needed), 2), key=lambda pair: min(pair[1] - pair[0], needed + pair[0] - pair[1]))
    table = {
        letter: frozenset(("vowel" if letter in vowels else "consonant", codes[first], codes[second]))
        for letter, (first, second) in zip(sorted(alphabet), pairs, strict=False)
    }
    return ("vowel", "consonant", *codes), table
