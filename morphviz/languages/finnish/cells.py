"""The cells of a Finnish noun, and their names. In `ine.sg.poss1sg.kin` the last two parts are optional."""

from functools import cache
from typing import NamedTuple

CASE_NOTES = {
    "nom": "the subject, the plain word",
    "gen": "of a …",
    "par": "some of a …",
    "ine": "in a …",
    "ela": "out of a …",
    "ill": "into a …",
    "ade": "on or at a …",
    "abl": "off or from a …",
    "all": "onto or to a …",
    "ess": "as a …",
    "tra": "turning into a …",
    "abe": "without a …",
    "ins": "by means of …",
    "com": "together with one's …",
}
POSSESSIVES = {
    "poss1sg": "my",
    "poss2sg": "your (one person)",
    "poss3": "his, her or their",
    "poss1pl": "our",
    "poss2pl": "your (several people)",
}
CLITICS = {"kin": "also", "kaan": "not even", "han": "as you know", "ko": "question", "pa": "emphasis"}

# The instructive is plural only. So is the comitative, and a noun in it always has a possessive.
BARE_CELLS = (
    *(f"{case}.sg" for case in CASE_NOTES if case not in ("ins", "com")),
    *(f"{case}.pl" for case in CASE_NOTES if case != "com"),
)


class Cell(NamedTuple):
    case: str
    number: str
    possessive: str = ""
    clitic: str = ""

    @property
    def name(self) -> str:
        return ".".join(value for value in self if value)


@cache
def parse_cell(cell: str) -> Cell:
    """The values that Finnish knows, in whatever order they come.

    >>> parse_cell("nom.sg.kin")
    Cell(case='nom', number='sg', possessive='', clitic='kin')
    """
    values = cell.split(".")
    features = (CASE_NOTES, ("sg", "pl"), POSSESSIVES, CLITICS)
    return Cell(*(next((value for value in values if value in feature), "") for feature in features))
