"""The grammatical values that morphviz knows, in paradigm order, with their spellings in UniMorph, UD and grammars."""

from morphviz.languages.cells import VALUE_NAMES

# Features in the order in which a cell names them. Commas divide the values, and the first spelling is ours.
_VALUES = {
    "case": "nom nominativ nominatiivi, abs absolutive, erg ergative, gen genitiv genetiivi geadj, dat dativ, "
    "acc akuzativ akkusativ akkusatiivi akk, voc vokativ vok, par prt part ptv partitiivi, "
    "ine in+ess iness inessiivi, ela in+abl elat elatiivi, ill in+all illat illatiivi, "
    "ade at+ess adess adessiivi, abl at+abl ablat ablatiivi, all at+all allat allatiivi, ess frml essiivi, "
    "tra trans transl translatiivi, abe priv abess abessiivi, ins inst instr instructive instruktiivi, "
    "loc lok lokativ, com comit komitatiivi, obl oblique, ter term terminative, ben benefactive, "
    "sup on+ess superessive, sub on+all sublative, del on+abl delative, cau causal, tem temporal",
    "verbform": "fin finite, inf nfin infinitive, ptcp participle, cvb conv converb, ger gerund, msdr vnoun, supine",
    "tense": "prs pres present, pst past pret preterite, impf imperfect, aor aorist, pqp pluperfect, fut future",
    "aspect": "ipfv imperfective, pfv perfective, prf perf perfect, prog progressive, hab habitual",
    "mood": "ind indicative, sbjv subj subjunctive, cond cnd conditional, pot potential, opt optative, imp imperative",
    "voice": "act active, mid middle, pass passive",
    "polarity": "pos affirmative, neg negative",
    "person": "1 p1 1st, 2 p2 2nd, 3 p3 3rd",
    "number": "sg sing jednina jd yksikkö yks, du dual, pauc paucal, pl plur množina mn monikko mon",
    "gender": "m masc masculin muški, f fem feminin ženski ž, n neut neutr srednji, c common",
    "animacy": "animate anim, inanimate inan, hum human, nhum",
    "definiteness": "indf indef ndef indefinite, def definite, cons construct",
    "degree": "positive, cmpr cmp comparative, sprl superlative",
    "possessive": "poss1sg pss1s pxsg1, poss2sg pss2s pxsg2, poss3 pss3 px3, poss3sg pss3s pxsg3, "
    "poss1pl pss1p pxpl1, poss2pl pss2p pxpl2, poss3pl pss3p pxpl3",
    "clitic": "kin, kaan, han, ko, pa",
    "other": "",
}
_SPELLINGS = {feature: [value.split() for value in values.split(", ") if value] for feature, values in _VALUES.items()}

FEATURES = tuple(_VALUES)
ORDER = {feature: [spellings[0] for spellings in values] for feature, values in _SPELLINGS.items()}
MEANINGS = {
    spelling: (feature, spellings[0])
    for feature, values in _SPELLINGS.items()
    for spellings in values
    for spelling in (*spellings, VALUE_NAMES.get(spellings[0], spellings[0]))
}

# Spellings that mean something else, or nothing, unless the feature is named, as in Definite=Ind
WITHIN_FEATURE = {
    "case": {"n": "nom", "g": "gen", "d": "dat", "a": "acc", "v": "voc", "i": "ins", "l": "loc"},
    "number": {"s": "sg", "p": "pl"},
    "gender": {"com": "c", "s": "n"},
    "person": {"first": "1", "second": "2", "third": "3"},
    "definiteness": {"ind": "indf"},
    "degree": {"pos": "positive", "sup": "sprl"},
    "verbform": {"part": "ptcp", "sup": "supine"},
    "tense": {"imp": "impf"},
    "aspect": {"imp": "ipfv", "perf": "pfv"},
    "mood": {"sub": "sbjv"},
}

_PARTS_OF_SPEECH = {
    "noun": "noun nouns n nn subst substantive imenica substantiivi",
    "proper noun": "propn",
    "verb": "verb verbs v",
    "adjective": "adjective adjectives adj",
    "adverb": "adverb adv",
    "pronoun": "pronoun pron pro",
    "numeral": "numeral num",
    "determiner": "determiner det",
}
PARTS_OF_SPEECH = {spelling: name for name, spellings in _PARTS_OF_SPEECH.items() for spelling in spellings.split()}
