"""Reads Debian's hunspell-sr, which lists the forms of each word without saying which cell they fill."""

from collections import defaultdict
from pathlib import Path

DICTIONARY = Path("/usr/share/hunspell/sr_Latn_RS.dic")
_TAKES_NE = "19"  # the flag of the one prefix that makes nouns: zavisnost, nezavisnost


def read_spellings() -> dict[str, list[frozenset[str]]]:
    """For each headword, the forms of each of its entries. A noun and its possessive adjective are two entries."""
    rules = _read_suffix_rules()
    spellings = defaultdict(list)
    for line in DICTIONARY.read_text(encoding="utf-8").splitlines()[1:]:
        word, _, flag_list = line.strip().partition("/")
        flags = flag_list.split(",")
        forms = {word.removesuffix(old) + new for flag in flags for old, new in rules[flag] if word.endswith(old)}
        forms.add(word)
        spellings[word].append(frozenset(forms))
        if _TAKES_NE in flags:
            spellings["ne" + word].append(frozenset("ne" + form for form in forms))
    return dict(spellings)


def _read_suffix_rules() -> defaultdict[str, list[tuple[str, str]]]:
    """For each flag, what to take off and what to put on. This dictionary's rules have no conditions."""
    rules = defaultdict(list)
    for line in DICTIONARY.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["SFX", flag, old, new, *_] if old != "Y":  # Y marks the heading of a flag's rules
                rules[flag].append((old.strip("0"), new.strip("0")))
    return rules
