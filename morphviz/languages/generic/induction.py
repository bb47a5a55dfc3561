"""Finds neighbourhoods in the paradigms alone: nouns with the same alternations in the same cells."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain
from operator import and_

import pandas as pd

from morphviz.languages.generic.alternations import divide, shared_stretch

Paradigm = Mapping[str, Sequence[str]]  # the forms of each cell
Filling = tuple[str, frozenset[tuple[str, str]]]  # a cell, and what each of its forms has before and after the stem
Pattern = frozenset[Filling]

LIKE = "like "  # a class's name is this and one of its nouns
LONGEST_HIDDEN_TAIL = 6  # letters that all the known forms share and a missing one might change
PATTERNS_TRIED = 64  # for each division of an incomplete paradigm
CELLS_TO_EXTEND = 2  # in which a noun must agree with a class before it may add cells to it


def induce_neighbourhoods(forms: pd.DataFrame) -> pd.DataFrame:
    """`neighbourhood` and `uncertain` for each lemma of `forms`, which has lemma, form, cell and variant.

    An incomplete paradigm joins the largest class that it fits, or else starts one, and is uncertain either way.

    >>> rows = [("rosa", "rosa", "sg"), ("rosa", "rosae", "pl"), ("via", "via", "sg"), ("via", "viae", "pl"),
    ...         ("rēx", "rēx", "sg"), ("rēx", "rēgēs", "pl"), ("lēx", "lēgēs", "pl")]
    >>> induce_neighbourhoods(pd.DataFrame(rows, columns=["lemma", "form", "cell"]).assign(variant=False)).to_numpy()
    array([['like rosa', False],
           ['like rosa', False],
           ['like rēx', False],
           ['like rēx', True]], dtype=object)
    """
    cells = _defining_cells(forms)
    paradigms = _paradigms(forms, cells)
    uncertain = {lemma: len(paradigm) < len(cells) for lemma, paradigm in paradigms.items()}
    _add_citation_forms(paradigms)

    classes = _Classes()
    alike = defaultdict(list)
    for lemma, paradigm in paradigms.items():
        if not uncertain[lemma]:
            alike[_alternations(paradigm)].append(lemma)
    for members in sorted(alike.values(), key=len, reverse=True):
        for lemma in members:
            classes.add(lemma, members[0], next(_patterns(paradigms[lemma])))
    # The fullest go first, since they say most about a class.
    for lemma in sorted(filter(uncertain.get, paradigms), key=lambda lemma: -len(paradigms[lemma])):
        classes.place(lemma, paradigms[lemma])

    names = _names(classes.founder_of, uncertain, forms)
    return pd.DataFrame(
        {
            "neighbourhood": pd.array([names[classes.founder_of[lemma]] for lemma in paradigms], dtype="str"),
            "uncertain": pd.array(list(uncertain.values()), dtype="bool"),
        },
        index=pd.Index(list(paradigms), name="lemma"),
    )


def _alternations(paradigm: Paradigm) -> Hashable:
    divisions = divide(list(chain(*paradigm.values())))
    return frozenset((cell, divisions[form].exponent) for cell, forms in paradigm.items() for form in forms)


def _patterns(paradigm: Paradigm) -> Iterator[Pattern]:
    """The paradigm around its longest possible stem, and then around shorter ones, as missing forms might demand."""
    stem = shared_stretch(list(chain(*paradigm.values())))
    for length in range(len(stem), 0, -1)[: LONGEST_HIDDEN_TAIL + 1] or [0]:
        yield frozenset(
            (cell, frozenset((form[: form.find(stem)], form[form.find(stem) + length :]) for form in forms))
            for cell, forms in paradigm.items()
        )


class _Classes:
    """A class is named by its founder and has one or more patterns. A set of patterns is the bits of an integer."""

    def __init__(self) -> None:
        self.founder_of: dict[str, str] = {}
        self._sizes: Counter[str] = Counter()
        self._founders: list[str] = []  # of each pattern
        self._known: set[Pattern] = set()
        self._with_filling: dict[Filling, int] = defaultdict(int)
        self._with_cell: dict[str, int] = defaultdict(int)

    def add(self, lemma: str, founder: str, pattern: Pattern) -> None:
        if pattern not in self._known:
            self._known.add(pattern)
            self._founders.append(founder)
            self._extend(len(self._founders) - 1, pattern)
        self.founder_of[lemma] = founder
        self._sizes[founder] += 1

    def place(self, lemma: str, paradigm: Paradigm) -> None:
        patterns = list(_patterns(paradigm))
        fit = self._largest(patterns, self._containing)
        if not fit and (fit := self._largest(patterns, self._compatible)):
            self._extend(*fit)
        if fit:
            self.founder_of[lemma] = self._founders[fit[0]]
            self._sizes[self._founders[fit[0]]] += 1
        else:
            self.add(lemma, lemma, patterns[0])

    def _extend(self, number: int, pattern: Pattern) -> None:
        for filling in pattern:
            self._with_filling[filling] |= 1 << number
            self._with_cell[filling[0]] |= 1 << number

    def _largest(self, divisions: list[Pattern], fitting: Callable[[Pattern], int]) -> tuple[int, Pattern] | None:
        """The pattern of the largest class that fits, and the paradigm as that pattern divides it."""
        fits = ((number, division) for division in divisions for number in _bits(fitting(division)))
        return max(fits, key=lambda fit: self._sizes[self._founders[fit[0]]], default=None)

    def _containing(self, division: Pattern) -> int:
        return reduce(
            and_, (self._with_filling.get(filling, 0) for filling in division), (1 << len(self._founders)) - 1
        )

    def _compatible(self, division: Pattern) -> int:
        """Patterns that lack some of the cells, agree in enough, and differ in none."""
        agreeing = [-1] + [0] * CELLS_TO_EXTEND  # in at least 0, 1, 2 … cells
        differing = 0
        for filling in division:
            same = self._with_filling.get(filling, 0)
            differing |= self._with_cell.get(filling[0], 0) & ~same
            for times in range(CELLS_TO_EXTEND, 0, -1):
                agreeing[times] |= agreeing[times - 1] & same
        return agreeing[-1] & ~differing


def _bits(number: int) -> Iterator[int]:
    """The lowest few. Large classes start early, and trying all would take quadratic time where all differ."""
    for _ in range(PATTERNS_TRIED):
        if not number:
            return
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def _defining_cells(forms: pd.DataFrame) -> set[str]:
    """All but the stray cells of a dictionary, and those that only add a rarer value to another, such as ‘my’."""
    usual = forms[~forms["variant"]]
    counts = {str(cell): count for cell, count in usual["cell"].value_counts().items()}
    plain = {
        cell: count
        for cell, count in counts.items()
        if not any(counts.get(shorter, 0) > count for shorter in _shortenings(cell))
    }
    nouns = usual["lemma"].nunique()
    common = {cell: count for cell, count in plain.items() if 2 * count >= nouns}
    return set(common if sum(common.values()) >= 0.9 * sum(plain.values()) else plain)


def _shortenings(cell: str) -> list[str]:
    values = cell.split(".")
    return [".".join(values[:length]) for length in range(2, len(values))]


def _paradigms(forms: pd.DataFrame, cells: set[str]) -> dict[str, dict[str, list[str]]]:
    paradigms: dict[str, dict[str, list[str]]] = {lemma: {} for lemma in forms["lemma"].unique().tolist()}
    rows = forms[forms["cell"].isin(cells)]
    # In a dictionary, variants tell classes apart. In a text, which of them turn up is mostly chance.
    if 2 * len(rows) < len(paradigms) * len(cells):
        rows = rows[~rows["variant"]]
    for lemma, cell, form in zip(*(rows[name].tolist() for name in ("lemma", "cell", "form")), strict=True):
        paradigms[lemma].setdefault(cell, []).append(form)
    return paradigms


def _add_citation_forms(paradigms: Mapping[str, dict[str, list[str]]]) -> None:
    """A lemma is a form too, if lemmas are spelled like one cell and are not mere labels.

    A table of one other cell, such as a list of plurals, shows its alternations only beside the lemmas.
    """
    seen = Counter(cell for paradigm in paradigms.values() for cell in paradigm)
    cited = Counter(cell for lemma, paradigm in paradigms.items() for cell in paradigm if lemma in paradigm[cell])
    cell = max((cell for cell in cited if cited[cell] >= 0.8 * seen[cell]), key=cited.__getitem__, default=None)
    if cell is None and len(seen) == 1:
        cell = ""
    for lemma, paradigm in paradigms.items():
        if cell == "" or (cell and not any(lemma in forms for forms in paradigm.values())):
            paradigm.setdefault(cell, [lemma])


def _names(founder_of: Mapping[str, str], uncertain: Mapping[str, bool], forms: pd.DataFrame) -> dict[str, str]:
    """Each class after its commonest sure member, or its founder."""
    frequency = forms.groupby("lemma")["frequency"].sum().to_dict() if "frequency" in forms else {}
    model = {founder: founder for founder in founder_of.values()}
    for lemma, founder in founder_of.items():
        if not uncertain[lemma] and frequency.get(lemma, 0) > frequency.get(model[founder], 0):
            model[founder] = lemma
    return {founder: LIKE + lemma for founder, lemma in model.items()}
