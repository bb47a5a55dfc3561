"""What the sources say of one noun, for the rules to choose by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from morphviz.languages.serbian import CELLS

Paradigm = dict[str, list[str]]  # the usual form first


@dataclass(frozen=True)
class Evidence:
    listed: frozenset[str]  # the forms that hunspell-sr lists under the headword
    frequencies: Mapping[str, float]

    def lists(self, *forms: str) -> bool:
        return self.listed.issuperset(forms)

    def keep(self, *forms: str) -> list[str]:
        """Those of the forms that are listed, in the order given."""
        return [form for form in dict.fromkeys(forms) if form in self.listed]

    def frequency(self, form: str) -> float:
        return self.frequencies.get(form, 0.0)

    def commonest_first(self, *forms: str) -> list[str]:
        return sorted(self.keep(*forms), key=self.frequency, reverse=True)


def in_cells(number: str, forms: Sequence[str | list[str]]) -> Paradigm:
    """Seven forms, or lists of forms, in the order nom gen dat acc voc ins loc."""
    cells = [cell for cell in CELLS if cell.endswith(number)]
    return {cell: [form] if isinstance(form, str) else form for cell, form in zip(cells, forms, strict=True)}


def merge(paradigms: Sequence[Paradigm]) -> Paradigm:
    """The first paradigm, with the forms of the others as variants."""
    cells = paradigms[0] if paradigms else {}
    return {cell: list(dict.fromkeys(form for paradigm in paradigms for form in paradigm[cell])) for cell in cells}
