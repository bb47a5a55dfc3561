"""The 18 inflectional neighbourhoods of the paper's Table 4."""

from typing import NamedTuple


class Neighbourhood(NamedTuple):
    gender: str
    example: str  # the paper's
    percentage: float  # of the gender's nouns, in the paper's random sample of 300
    description: str


M_SIMPLE = "masculine, simple"
M_EXTENDED = "masculine, extended plural"
M_PALATALISED = "masculine, palatalised"
M_MOVING_A = "masculine, moving a"
M_MOVING_A_PALATALISED = "masculine, moving a + palatalisation"
M_MOVING_A_EXTENDED = "masculine, moving a + extended plural"
M_MOVING_A_VOICING = "masculine, moving a + voicing"
M_MOVING_A_L_TO_O = "masculine, moving a + l to o + extended plural"
M_L_TO_O = "masculine, l to o"
M_IN_A = "masculine, ends in -a"
F_SIMPLE = "feminine, simple"
F_GENITIVE_I = "feminine, genitive plural in -i"
F_MOVING_A = "feminine, moving a"
F_PALATALISED = "feminine, palatalised"
F_CONSONANT = "feminine, ends in a consonant"
N_SIMPLE = "neuter, simple"
N_MOVING_A = "neuter, moving a"
N_EXTENDED = "neuter, extended stem"

# The nominative singular's ending decides which set of suffixes a noun takes.
SUFFIX_SETS = {"m": "ends in a consonant", "f": "ends in -a", "n": "ends in -o or -e"}
OWN_SUFFIX_SET = (M_IN_A, F_CONSONANT)

TABLE_4 = {
    M_SIMPLE: Neighbourhood("m", "medved", 48.55, "only the ending changes: medved (bear), medvedi (bears)"),
    M_EXTENDED: Neighbourhood(
        "m", "broj", 20.29, "the plural adds -ov- or -ev- before the ending: broj (number), brojevi (numbers)"
    ),
    M_PALATALISED: Neighbourhood(
        "m", "savetnik", 11.59, "a final k, g or h becomes c, z or s before i: savetnik (adviser), savetnici (advisers)"
    ),
    M_MOVING_A: Neighbourhood(
        "m", "lovac", 6.52, "the stem's last ‘a’ drops out of most forms: lovac (hunter), lovci (hunters)"
    ),
    M_MOVING_A_PALATALISED: Neighbourhood(
        "m", "opstanak", 5.80, "an ‘a’ drops out, and k becomes c before i: opstanak (survival), opstanci (survivals)"
    ),
    M_MOVING_A_EXTENDED: Neighbourhood(
        "m", "ovan", 2.90, "an ‘a’ drops out, and the plural adds -ov- or -ev-: ovan (ram), ovnovi (rams)"
    ),
    M_MOVING_A_VOICING: Neighbourhood(
        "m",
        "vrabac",
        0.72,
        "an ‘a’ drops out, and b, d, z or ž turns to p, t, s or š: vrabac (sparrow), vrapci (sparrows)",
    ),
    M_MOVING_A_L_TO_O: Neighbourhood(
        "m", "ugao", 0.72, "an ‘a’ drops out, o becomes l, and the plural adds -ov-: ugao (corner), uglovi (corners)"
    ),
    M_L_TO_O: Neighbourhood("m", "pepeo", 2.17, "a final o becomes l before an ending: pepeo (ash), pepela (of ash)"),
    M_IN_A: Neighbourhood(
        "m", "sudija", 0.72, "masculine, but with the endings of a feminine noun: sudija (judge), sudije (judges)"
    ),
    F_SIMPLE: Neighbourhood("f", "krava", 71.93, "only the ending changes: krava (cow), krave (cows)"),
    F_GENITIVE_I: Neighbourhood(
        "f", "banda", 10.53, "after two consonants the genitive plural takes -i, not -a: banda (gang), bandi (of gangs)"
    ),
    F_MOVING_A: Neighbourhood(
        "f",
        "zemlja",
        2.63,
        "an ‘a’ parts two consonants in the genitive plural: zemlja (country), zemalja (of countries)",
    ),
    F_PALATALISED: Neighbourhood(
        "f", "fabrika", 5.26, "k, g or h becomes c, z or s before i: fabrika (factory), fabrici (to a factory)"
    ),
    F_CONSONANT: Neighbourhood(
        "f", "strast", 9.65, "has endings of its own, most of them -i: strast (passion), strasti (of passion)"
    ),
    N_SIMPLE: Neighbourhood("n", "selo", 83.33, "only the ending changes: selo (village), sela (villages)"),
    N_MOVING_A: Neighbourhood(
        "n", "veslo", 12.50, "an ‘a’ parts two consonants in the genitive plural: veslo (oar), vesala (of oars)"
    ),
    N_EXTENDED: Neighbourhood("n", "ime", 4.17, "the stem adds -n- or -t- before an ending: ime (name), imena (names)"),
}
