"""Where a noun's stem ends and its suffix begins. As in the paper, -ov-, -ev-, -n- and -t- belong to the stem."""

from morphviz.languages.base import Noun

_CASES = ("nom", "gen", "dat", "acc", "voc", "ins", "loc")
CELLS = tuple(f"{case}.{number}" for number in ("sg", "pl") for case in _CASES)

# Longest first. The plural lists end with the singular endings that collectives such as deca take.
_ENDINGS = {
    "gen.sg": ("a", "e", "i"),
    "dat.sg": ("u", "i"),
    "acc.sg": ("a", "u", "e", "o"),
    "voc.sg": ("e", "u", "o", "i", "a"),
    "ins.sg": ("om", "em", "ju", "u", "i"),
    "loc.sg": ("u", "i"),
    "nom.pl": ("i", "e", "a"),
    "gen.pl": ("iju", "a", "i", "u", "e"),
    "dat.pl": ("ima", "ama", "i"),
    "acc.pl": ("e", "a", "i", "u"),
    "voc.pl": ("i", "e", "a", "o"),
    "ins.pl": ("ima", "ama", "i", "om"),
    "loc.pl": ("ima", "ama", "i"),
}


def suffix(noun: Noun, cell: str, form: str) -> str:
    """
    >>> [suffix(Noun("strast", {}), "ins.sg", form) for form in ("strašću", "strasti")]
    ['u', 'i']
    """
    if cell == "nom.sg" or (cell in ("acc.sg", "voc.sg") and form == noun.lemma):
        return _citation_suffix(form, singular_stem(noun))
    ending = _ending(cell, form)
    # The j of -ju stays apart in rečju, but has merged with the stem in solju and ljubavlju.
    return "u" if ending == "ju" and form.endswith(("lju", "nju")) else ending


def singular_stem(noun: Noun) -> str:
    """The stem as it stands before an ending in the singular; "" if no form shows it."""
    for cell in ("gen.sg", "dat.sg", "loc.sg"):
        if form := usual_form(noun, cell):
            return form.removesuffix(_ending(cell, form))
    return ""


def usual_form(noun: Noun, cell: str) -> str:
    return next(iter(noun.paradigm.get(cell, ())), "")


def _ending(cell: str, form: str) -> str:
    return next((ending for ending in _ENDINGS.get(cell, ()) if form.endswith(ending) and form != ending), "")


def _citation_suffix(form: str, stem: str) -> str:
    if len(form) < 2 or form[-1] not in "aeio":
        return ""
    vowel_is_in_stem = stem.startswith(form)  # ime, imena; biro, biroa
    vowel_was_l = form.endswith("o") and stem.endswith("l") and not form.endswith("lo")  # pepeo, pepela
    return "" if vowel_is_in_stem or vowel_was_l else form[-1]
