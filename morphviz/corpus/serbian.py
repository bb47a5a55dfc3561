"""The two Serbian corpora."""

import pandas as pd

from morphviz.corpus.corpus import Corpus
from morphviz.corpus.folder import read_about, read_table


def load_all() -> Corpus:
    """All the nouns, with frequencies per million words.

    wordfreq's author asks that its figures not be passed on as tables. So the corpus stores only each form's share
    of its string's frequency, and likewise for its twin, the same form in the ijekavian dialect.
    """
    forms = read_table("serbian", "forms")
    frequencies = string_frequencies()

    def per_million(column: str) -> list[float]:
        return [frequencies.get(string, 0.0) for string in forms[column].tolist()]

    forms["frequency"] = forms["share"] * per_million("form") + forms["twin_share"] * per_million("twin")
    return _assemble("serbian", forms)


def load_sample() -> Corpus:
    """407 nouns in the image of the paper's training set, with counts in 2 million words."""
    return _assemble("serbian-407", read_table("serbian-407", "forms"))


def string_frequencies() -> dict[str, float]:
    """Per million words of Serbian, Croatian and Bosnian."""
    import wordfreq  # slow to import, and the sample does without it

    return {string: frequency * 1e6 for string, frequency in wordfreq.get_frequency_dict("sh").items()}


def _assemble(name: str, stored: pd.DataFrame) -> Corpus:
    forms = stored[["lemma", "form", "cell", "frequency"]].assign(
        variant=stored.duplicated(["lemma", "cell"]),
        number=stored["cell"].str.slice(-2),
        case=stored["cell"].str.slice(0, 3),
    )
    lemmas = read_table(name, "lemmas").set_index("lemma")
    lemmas["class"] = lemmas["neighbourhood"]
    lemmas["frequency"] = forms.groupby("lemma")["frequency"].sum()
    return Corpus(name, read_about(name), forms, lemmas)
