"""The table of lemmas, with a neighbourhood for each."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

import pandas as pd

from morphviz.corpus.corpus import ADD_ONS
from morphviz.corpus.folder import read_table
from morphviz.corpus.readers.conventions import Conventions
from morphviz.corpus.readers.sheet import mapped
from morphviz.corpus.readers.tags import NO_VALUE
from morphviz.languages import OTHER, Language, Noun

NOUN_FEATURES = ("gender", "animacy", "gradation")
TELLING_SHARE = 0.5  # of a full paradigm's cells; a class derived from fewer is uncertain
FULL_PARADIGM = 14  # cells, at the least, in a language that morphviz knows


def lemmas_of(
    rows: pd.DataFrame, forms: pd.DataFrame, language: Language | None, conventions: Conventions
) -> pd.DataFrame:
    """`rows` has what the file says of each lemma. Without a `language`, missing classes are induced."""
    frequency = forms.groupby("lemma", sort=False)["frequency"].sum()
    lemmas = pd.DataFrame(index=frequency.index)
    for name in ("class", "gloss", *(feature for feature in NOUN_FEATURES if feature in rows and feature not in forms)):
        lemmas[name] = _commonest(rows, name).reindex(lemmas.index, fill_value="") if name in rows else ""
    gradation = lemmas.get("gradation", "")
    lemmas = lemmas.assign(neighbourhood=lemmas["class"] + gradation, uncertain=False)

    unclassed = forms[forms["lemma"].isin(lemmas.index[lemmas["class"] == ""])]
    if not unclassed.empty:
        found = _derived(unclassed, lemmas, language, conventions) if language else _induced(unclassed)
        found["class"] = found["neighbourhood"]
        if conventions.has_gradation:
            found["class"] = found["neighbourhood"].str.rstrip(ascii_uppercase)
            found["gradation"] = found["neighbourhood"].str.extract("([A-Z]*)$", expand=False)
        for name in found.columns:
            if name not in lemmas:
                lemmas[name] = ""
            lemmas.loc[found.index, name] = found[name]

    peers = lemmas["gender"] if "gender" in lemmas else pd.Series("", index=lemmas.index)
    members = peers.groupby([peers, lemmas["neighbourhood"]]).transform("size")
    return lemmas.assign(
        neighbourhood_size=members / peers.groupby(peers).transform("size"),
        frequency=frequency,
        gloss_source=lemmas["gloss"].where(lemmas["gloss"] == "", "the file"),
        offensive=False,
    )


def _commonest(rows: pd.DataFrame, name: str) -> "pd.Series[str]":
    """Each lemma's value; of equally common ones, the first."""
    blank = {"", "NA", "#N/A"} if name == "gloss" else NO_VALUE | {"NA", "N/A", "#N/A"}
    given = rows.loc[~rows[name].isin(blank), ["lemma", name]]
    given[name] = mapped(given[name], lambda text: " ".join(text.split()))
    counts = given.groupby(["lemma", name], sort=False).size().sort_values(ascending=False, kind="stable")
    return counts.index.to_frame(index=False).drop_duplicates("lemma").set_index("lemma")[name]


def _induced(forms: pd.DataFrame) -> pd.DataFrame:
    from morphviz.languages.generic.induction import induce_neighbourhoods

    return induce_neighbourhoods(_bare(forms, keep_all_lemmas=True))[["neighbourhood", "uncertain"]].copy()


def _derived(forms: pd.DataFrame, lemmas: pd.DataFrame, language: Language, conventions: Conventions) -> pd.DataFrame:
    """From the paradigm where it tells enough. A text shows few cells of most nouns, so those are looked up."""
    genders = lemmas["gender"].to_dict() if "gender" in lemmas else {}
    dictionary = _dictionary(conventions)
    bare = _bare(forms, keep_all_lemmas=True)
    full = max(FULL_PARADIGM, _bare(forms)["cell"].nunique())
    found = []
    for noun in _nouns(bare):
        listed, listed_gender = dictionary.get(noun.lemma, ("", ""))
        gender = genders.get(noun.lemma) or listed_gender
        is_guess = not gender and conventions.guess_gender is not None
        if not gender and conventions.guess_gender:
            gender = conventions.guess_gender(noun)
        is_telling = len(noun.paradigm) > TELLING_SHARE * full
        derived = OTHER
        if listed_gender not in ("", gender):
            listed = ""  # a homonym
        if is_telling or not listed:
            derived = language.neighbourhood(replace(noun, features={"gender": gender}))
        if derived == OTHER and listed:
            found.append((noun.lemma, listed, False, gender))
        else:
            found.append((noun.lemma, derived, is_guess or not is_telling, gender))
    table = pd.DataFrame(found, columns=["lemma", "neighbourhood", "uncertain", "gender"]).set_index("lemma")
    return table if conventions.guess_gender and "gender" not in forms else table.drop(columns="gender")


def _dictionary(conventions: Conventions) -> dict[str, tuple[str, str]]:
    """The neighbourhood and gender of each bundled noun."""
    if not conventions.dictionary:
        return {}
    table = read_table(*conventions.dictionary, text_columns=("class",))
    names = table["class"] + table["gradation"] if conventions.has_gradation else table["neighbourhood"]
    genders = table["gender"].tolist() if "gender" in table else [""] * len(table)
    return dict(zip(table["lemma"].tolist(), zip(names.tolist(), genders, strict=True), strict=True))


def _bare(forms: pd.DataFrame, keep_all_lemmas: bool = False) -> pd.DataFrame:
    """The forms without a possessive or a clitic; if asked, also those of lemmas that have no others."""
    is_bare = (forms[[name for name in ADD_ONS if name in forms]] == "").all(axis=1)
    return forms[is_bare | (keep_all_lemmas & ~is_bare.groupby(forms["lemma"]).transform("any"))]


def _nouns(forms: pd.DataFrame) -> Iterator[Noun]:
    paradigms: dict[str, dict[str, list[str]]] = {}
    for lemma, cell, form in zip(*(forms[name].tolist() for name in ("lemma", "cell", "form")), strict=True):
        paradigms.setdefault(lemma, {}).setdefault(cell, []).append(form)
    return (Noun(lemma, paradigm) for lemma, paradigm in paradigms.items())
