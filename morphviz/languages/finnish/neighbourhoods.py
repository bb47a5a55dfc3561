"""Derives a noun's Kotus class and gradation by holding its paradigm against every class."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from morphviz.languages.base import OTHER, Noun, Place
from morphviz.languages.finnish.cells import BARE_CELLS
from morphviz.languages.finnish.classes import Pattern, patterns
from morphviz.languages.finnish.gradation import GRADES, describe_gradation, gradation_between
from morphviz.languages.finnish.model_words import MODEL_WORDS
from morphviz.languages.finnish.sounds import without_harmony

TOLERATED_SHARE = 0.1  # of a paradigm's forms, so that one odd variant does not leave a noun without a class
CELLS_WITH_VARIANTS = ("par.sg", "ill.sg", "gen.pl", "par.pl", "ill.pl")


class Neighbourhood(NamedTuple):
    kotus_class: str
    gradation: str

    @property
    def name(self) -> str:
        return self.kotus_class + self.gradation


class Distance(NamedTuple):
    """How far a paradigm is from a class. The earlier field counts first."""

    unexplained: int  # forms that the class does not make
    missing: int  # usual variants that the class makes and a cell lacks


def best_neighbourhoods(noun: Noun) -> list[Neighbourhood]:
    """Those that fit the paradigm best, the commonest first. Several tie where the forms do not tell them apart.

    >>> best_neighbourhoods(Noun("mato", {"gen.sg": ["madon"], "par.pl": ["matoja"]}))
    [Neighbourhood(kotus_class='1', gradation='F')]
    """
    paradigm = {
        cell: [without_harmony(form) for form in noun.paradigm[cell]] for cell in BARE_CELLS if noun.paradigm.get(cell)
    }
    tolerated = int(TOLERATED_SHARE * sum(len(forms) for forms in paradigm.values()))
    fits = []
    for pattern, root in _candidates(without_harmony(noun.lemma), paradigm):
        if fit := _fit(pattern, root, paradigm, tolerated):
            fits.append(fit)
    least = min((distance for distance, _ in fits), default=None)
    return list(dict.fromkeys(neighbourhood for distance, neighbourhood in fits if distance == least))


def describe(neighbourhood: str) -> str:
    if not (parsed := _parse(neighbourhood)):
        return "fits none of the dictionary's classes" if neighbourhood == OTHER else neighbourhood
    kotus_class, letter = parsed
    word, meaning = MODEL_WORDS[kotus_class]
    likeness = f"like {word} ‘{meaning}’"
    return f"{likeness}; {describe_gradation(letter)}" if letter else likeness


def place(neighbourhood: str) -> Place:
    """
    >>> place("1F")
    Place(groups=('1 valo',), label='t → d', model='')
    """
    if not (parsed := _parse(neighbourhood)):
        return Place((), neighbourhood)
    kotus_class, letter = parsed
    word = MODEL_WORDS[kotus_class][0]
    if not letter:
        return Place((f"{kotus_class} {word}",), "no gradation", word)
    strong, weak = GRADES[letter]
    return Place((f"{kotus_class} {word}",), f"{strong} → {weak}" if weak else f"{strong} drops")


def _parse(name: str) -> Neighbourhood | None:
    kotus_class = name.rstrip(ascii_uppercase)
    letter = name.removeprefix(kotus_class)
    return Neighbourhood(kotus_class, letter) if kotus_class in MODEL_WORDS and letter in ("", *GRADES) else None


def _candidates(lemma: str, paradigm: Mapping[str, Sequence[str]]) -> Iterator[tuple[Pattern, str]]:
    """The patterns whose nominative could be the lemma, each with the root that this leaves."""
    nominative = "nom.pl" if lemma in paradigm.get("nom.pl", ()) else "nom.sg"  # häät ‘wedding’ has no singular
    for pattern in patterns():
        for tail in pattern.tails[nominative].usual:
            if lemma.endswith(tail) and (root := lemma.removesuffix(tail)).endswith(pattern.root_ends):
                yield pattern, root


def _fit(
    pattern: Pattern, root: str, paradigm: Mapping[str, Sequence[str]], tolerated: int
) -> tuple[Distance, Neighbourhood] | None:
    unexplained = missing = 0
    gradation = pattern.gradation
    for cell, forms in paradigm.items():
        usual, rare = pattern.tails[cell]
        used = set()
        for form in forms:
            if reading := _read(form, root, usual + rare):
                used.add(reading[0])
                gradation = gradation or reading[1]
            else:
                unexplained += 1
        if unexplained > tolerated:
            return None
        if cell in CELLS_WITH_VARIANTS:
            missing += len(set(usual) - used)
    return Distance(unexplained, missing), Neighbourhood(pattern.kotus_class, gradation)


def _read(form: str, root: str, tails: Sequence[str]) -> tuple[str, str] | None:
    """The tail and the gradation that make the form from the root."""
    for tail in tails:
        if form.endswith(tail) and (letter := gradation_between(root, form.removesuffix(tail))) is not None:
            return tail, letter
    return None
