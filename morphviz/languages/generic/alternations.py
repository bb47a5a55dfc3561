"""What changes from form to form, found by comparing letters and nothing else."""

from collections.abc import Mapping, Sequence
from os.path import commonprefix
from typing import NamedTuple

Paradigm = Mapping[str, Sequence[str]]  # the forms of each cell, the usual one first
ANY_LETTER = "\0"


class Affix(NamedTuple):
    """What a form has on either side of the stem."""

    cell: str
    head: str
    tail: str


Pattern = frozenset[Affix]


def stem_of(paradigm: Paradigm) -> str:
    """The longest stretch of letters that all the forms hold.

    >>> stem_of({"sg": ["kitabu"], "pl": ["vitabu"]}), stem_of({"sg": ["rēx"], "pl": ["rēgēs"]})
    ('itabu', 'rē')
    """
    return shared_stretch([form for forms in paradigm.values() for form in forms])


def shared_stretch(words: Sequence[str]) -> str:
    """A shared beginning of two letters wins, or else a long ending that happens to be shared would be the stem."""
    best = commonprefix(words)
    if len(best) >= 2 or not words:
        return best
    shortest = min(words, key=len)
    for start in range(len(shortest)):
        while start + len(best) < len(shortest) and all(shortest[start : start + len(best) + 1] in w for w in words):
            best = shortest[start : start + len(best) + 1]
    return best


def affixes(paradigm: Paradigm, stem: str, length: int | None = None) -> Pattern:
    """With `length`, only that much of the stem counts, and its other letters begin each tail."""
    kept = len(stem) if length is None else length
    return frozenset(
        Affix(cell, form[: (start := form.find(stem))], form[start + kept :])
        for cell, forms in paradigm.items()
        for form in forms
    )


def without_shared_letters(pattern: Pattern) -> Pattern:
    """Hides a stretch that all the tails hold, since it belongs to the stem: the n of ov-an and ov-na.

    >>> ram, hunter = ({"nom": [nom], "gen": [gen]} for nom, gen in [("ovan", "ovnu"), ("lovac", "lovcu")])
    >>> without_shared_letters(affixes(ram, "ov")) == without_shared_letters(affixes(hunter, "lov"))
    True
    """
    shared = shared_stretch(sorted({affix.tail for affix in pattern}))
    if not shared:
        return pattern
    return frozenset(Affix(cell, head, tail.replace(shared, ANY_LETTER, 1)) for cell, head, tail in pattern)
