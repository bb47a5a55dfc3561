"""Cells and their readable names. A cell is its feature values joined by dots, case first: `gen.pl`."""

CASES = {
    "nom": "nominative",
    "gen": "genitive",
    "dat": "dative",
    "acc": "accusative",
    "voc": "vocative",
    "ins": "instrumental",
    "loc": "locative",
    "par": "partitive",
    "ine": "inessive",
    "ela": "elative",
    "ill": "illative",
    "ade": "adessive",
    "abl": "ablative",
    "all": "allative",
    "ess": "essive",
    "tra": "translative",
    "abe": "abessive",
    "com": "comitative",
}
NUMBERS = {"sg": "singular", "pl": "plural"}
GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
VALUE_NAMES = CASES | NUMBERS | GENDERS
