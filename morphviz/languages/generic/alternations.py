"""What changes from form to form, found by comparing letters and nothing else."""

from collections.abc import Sequence
from os.path import commonprefix
from typing import NamedTuple


class Division(NamedTuple):
    """A form in five parts. `stem` and `rest` are the same throughout its paradigm: ov-a-n, ov-n-a."""

    head: str
    stem: str
    infix: str
    rest: str
    tail: str

    @property
    def exponent(self) -> tuple[str, str, str]:
        return self.head, self.infix, self.tail


def divide(forms: Sequence[str]) -> dict[str, Division]:
    """Each of a paradigm's forms.

    >>> [division.exponent for division in divide(["ovan", "ovna", "ovnu"]).values()]
    [('', 'a', ''), ('', '', 'a'), ('', '', 'u')]
    """
    stem = shared_stretch(forms)
    sides = {form: _around(stem, form) for form in forms}
    rest = shared_stretch([after for _, after in sides.values()])
    divisions = {}
    for form, (head, after) in sides.items():
        infix, tail = _around(rest, after)
        divisions[form] = Division(head, stem, infix, rest, tail)
    return divisions


def shared_stretch(words: Sequence[str]) -> str:
    """The beginning that all the words share, or if that is under two letters, the longest stretch that all hold.

    Otherwise a long ending that two forms happen to share would pass for their stem.

    >>> shared_stretch(["kitabu", "vitabu"]), shared_stretch(["rēx", "rēgēs"])
    ('itabu', 'rē')
    """
    best = commonprefix(words)  # noqa: RUF071 (letters, not folders)
    if len(best) >= 2 or not words:
        return best
    shortest = min(words, key=len)
    for start in range(len(shortest)):
        while start + len(best) < len(shortest) and all(shortest[start : start + len(best) + 1] in w for w in words):
            best = shortest[start : start + len(best) + 1]
    return best


def _around(stretch: str, word: str) -> tuple[str, str]:
    start = word.find(stretch)
    return word[:start], word[start + len(stretch) :]
