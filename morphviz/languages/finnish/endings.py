"""Finds a form's suffix by taking off, from the right, its clitic, possessive, case ending and plural marker."""

import re

from morphviz.languages.finnish.cells import Cell, parse_cell
from morphviz.languages.finnish.sounds import APOSTROPHE, without_harmony

# The cases whose ending is the same in both numbers and in every class. All endings here are spelled with back vowels.
STEADY_ENDINGS = {
    "ine": "ssa",
    "ela": "sta",
    "ade": "lla",
    "abl": "lta",
    "all": "lle",
    "ess": "na",
    "tra": "ksi",
    "abe": "tta",
}

_CASE_ENDINGS = {  # the longest first
    ("nom", "pl"): ("t",),
    ("gen", "sg"): ("n",),
    ("gen", "pl"): ("itten", "iden", "ien", "jen", "ten", "in"),
    ("par", "sg"): ("ta", "a"),
    ("par", "pl"): ("ita", "ia", "ja"),
    ("ill", "sg"): ("han", "hen", "hin", "hon", "hun", "an", "en", "in", "on", "un"),
    ("ill", "pl"): ("ihin", "iin"),
    ("ins", "sg"): ("n",),
    ("ins", "pl"): ("in",),
    ("com", "pl"): ("ine",),
    **{(case, "sg"): (ending,) for case, ending in STEADY_ENDINGS.items()},
    **{(case, "pl"): ("i" + ending,) for case, ending in STEADY_ENDINGS.items()},
}
_POSSESSIVE_ENDINGS = {
    "poss1sg": ("ni",),
    "poss2sg": ("si",),
    "poss3": ("nsa", "an", "en"),
    "poss1pl": ("mme",),
    "poss2pl": ("nne",),
}
_LONG_ILLATIVE = re.compile(r"(?<=aa|ee|ii|oo|uu)seen$|(?<=[aeiou])isiin$")
_STEM_ENDS_IN_S = ("si", "sa", "nen", "set", "sat")  # kuuse-en and nais-iin only look like vapaa-seen and vapa-isiin


def suffix(lemma: str, cell: str, form: str) -> str:
    """All that follows the stem. A part that the form does not show is passed over.

    >>> suffix("käsi", "ine.pl.poss1sg.kin", "käsissänikin"), suffix("käsi", "par.sg", "kättä")
    ('issänikin', 'tä')
    """
    values = parse_cell(cell)
    lemma, word = without_harmony(lemma), without_harmony(form)
    word = word.removesuffix(values.clitic)
    if values.possessive:
        word = _as_bare(_remove_first(word, _POSSESSIVE_ENDINGS[values.possessive]), values)
    stem = _remove_case(lemma, word, values)
    if stem in (lemma + APOSTROPHE, lemma + ":"):  # show’n, tv:n
        stem = lemma
    return form[len(stem) :] if stem else ""


def _as_bare(word: str, cell: Cell) -> str:
    """Undoes what a possessive does to the case ending before it: talo-o(n)-ni, talo-kse-ni."""
    if cell.case in ("gen", "ill", "ins"):
        return word + "n"
    if cell.case == "tra" and word.endswith("kse"):
        return word[:-1] + "i"
    return word


def _remove_case(lemma: str, word: str, cell: Cell) -> str:
    if cell.case == "par" and word == lemma + "tta":  # huone-tta, but kät-tä
        return lemma
    if cell.case == "ill" and not lemma.endswith(_STEM_ENDS_IN_S) and (ending := _LONG_ILLATIVE.search(word)):
        return word[: ending.start()]
    return _remove_first(word, _CASE_ENDINGS.get((cell.case, cell.number), ()))


def _remove_first(word: str, endings: tuple[str, ...]) -> str:
    for ending in endings:
        if word.endswith(ending):
            return word.removesuffix(ending)
    return word
