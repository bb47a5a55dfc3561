"""Finds a noun's neighbourhood by comparing the stems of a few telling forms."""

from morphviz.languages.base import OTHER, Noun
from morphviz.languages.serbian import table4
from morphviz.languages.serbian.endings import singular_stem, usual_form
from morphviz.languages.serbian.sounds import DEVOICED, VOWELS, segments, syllables

_BEFORE_I = {"k": "c", "g": "z", "h": "s"}
_BEFORE_EV = {"c": "č", "z": "ž"}  # zec, zečevi


def neighbourhood(noun: Noun) -> str:
    """`OTHER` too where the gender or a telling form is missing."""
    by_gender = {"m": _masculine, "f": _feminine, "n": _neuter}.get(noun.features.get("gender", ""))
    stem = singular_stem(noun)
    if not (by_gender and stem and all(usual_form(noun, cell) for cell in ("nom.sg", "nom.pl", "gen.pl"))):
        return OTHER
    return by_gender(noun, usual_form(noun, "nom.sg"), stem)


def _masculine(noun: Noun, lemma: str, stem: str) -> str:
    if lemma == stem + "a":
        return table4.M_IN_A
    plural = usual_form(noun, "nom.pl")
    extended = plural in (stem + "ovi", stem + "evi", stem[:-1] + _BEFORE_EV.get(stem[-1], stem[-1]) + "evi")
    palatalised = stem[-1] in _BEFORE_I and plural.endswith(_BEFORE_I[stem[-1]] + "i")
    if not (extended or palatalised or plural == stem + "i"):
        return OTHER  # građanin, građani
    if stem.endswith("l") and lemma.endswith("o") and stem[:-1] in (lemma[:-1], lemma):  # pepel-; stol- beside sto
        return table4.M_L_TO_O
    if stem.endswith("l") and lemma == stem[:-1] + "ao":
        return table4.M_MOVING_A_L_TO_O if extended else OTHER
    if lemma[-1] in VOWELS:
        return OTHER  # auto, biro
    if lemma != stem:
        return _masculine_with_moving_a(lemma, stem, extended, palatalised)
    if extended:
        return table4.M_EXTENDED
    if _has_inserted_a(usual_form(noun, "gen.pl"), stem):
        return OTHER  # student, studenata: not simple, yet the paper's moving a shows in the nominative too
    return table4.M_PALATALISED if palatalised else table4.M_SIMPLE


def _masculine_with_moving_a(lemma: str, stem: str, extended: bool, palatalised: bool) -> str:
    sounds = segments(lemma)
    if len(sounds) < 3 or sounds[-2] != "a":
        return OTHER
    start, before, last = "".join(sounds[:-3]), sounds[-3], sounds[-1]
    if before in DEVOICED and stem == start + DEVOICED[before] + last:
        return table4.M_MOVING_A_VOICING
    swallowed = before in ("t", "d") and stem == start + "c"  # otac, oca
    if stem != start + before + last and not swallowed:
        return OTHER  # nosilac, nosioca
    if extended:
        return table4.M_MOVING_A_EXTENDED
    return table4.M_MOVING_A_PALATALISED if palatalised else table4.M_MOVING_A


def _feminine(noun: Noun, lemma: str, stem: str) -> str:
    if lemma != stem + "a":
        # The o of misao and so stands for the l of misli and soli.
        ends_in_consonant = lemma[-1] == "o" or lemma[-1] not in VOWELS
        return table4.F_CONSONANT if ends_in_consonant and usual_form(noun, "nom.pl") == stem + "i" else OTHER
    genitive = usual_form(noun, "gen.pl")
    dative = usual_form(noun, "dat.sg") or usual_form(noun, "loc.sg")
    if _has_inserted_a(genitive, stem):
        return table4.F_MOVING_A
    if not dative:
        return OTHER
    if dative != stem + "i":
        return table4.F_PALATALISED if stem[-1] in _BEFORE_I else OTHER
    return {dative: table4.F_GENITIVE_I, lemma: table4.F_SIMPLE}.get(genitive, OTHER)


def _neuter(noun: Noun, lemma: str, stem: str) -> str:
    if stem in (lemma[:-1] + "en", lemma[:-1] + "et"):
        return table4.N_EXTENDED
    if lemma not in (stem + "o", stem + "e") or usual_form(noun, "nom.pl") != stem + "a":
        return OTHER  # oko, oči
    genitive = usual_form(noun, "gen.pl")
    if _has_inserted_a(genitive, stem):
        return table4.N_MOVING_A
    return table4.N_SIMPLE if genitive == stem + "a" else OTHER


def _has_inserted_a(genitive_plural: str, stem: str) -> bool:
    """As in igala beside igl-. The consonant before the a may change too: beležaka beside belešk-."""
    ends_alike = genitive_plural.endswith("a" + segments(stem)[-1] + "a")
    return ends_alike and len(syllables(genitive_plural)) > len(syllables(stem + "a"))
