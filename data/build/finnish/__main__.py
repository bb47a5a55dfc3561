"""The steps of the build."""

import pandas as pd

from data.build.finnish.doublets import without_doublets
from data.build.finnish.frequencies import estimate_frequencies
from data.build.finnish.lexemes import Lexeme, read_lexemes
from data.build.finnish.readings import bare_forms, further_forms, tabulate
from data.build.finnish.tables import choose_nouns, forms_table, lemmas_table, lexicon_table
from data.build.finnish.vectors import write_vectors
from data.build.finnish.web_text import WebText
from data.build.output import write_table
from morphviz.paths import DATA

FOLDER = DATA / "finnish"
NOUNS = 2000
CANDIDATES = 3000  # the nouns whose possessives and clitics are sought; a margin, since these shift the ranks


def main() -> None:
    text = WebText()
    lexemes = without_doublets(read_lexemes())
    readings = estimate_frequencies(find_readings(lexemes, text))
    lexicon = lexicon_table(lexemes, readings)
    nouns = choose_nouns(lexicon, lexemes, NOUNS)
    forms = forms_table(nouns, lexemes, readings, text.floor)
    attested = forms.loc[forms["frequency"] > 0, "form"].tolist()

    write_table(lexicon.sort_values("lemma"), FOLDER, "lexicon")
    write_table(lemmas_table(nouns), FOLDER, "lemmas")
    write_table(forms, FOLDER, "forms")
    write_vectors(text.vectors(attested), FOLDER / "vectors.npy.gz")
    print(f"{len(nouns):,} nouns, {len(attested):,} attested forms, {len(lexicon):,} lemmas in the lexicon")
    print(f"counted in {text.tokens:,} tokens, down to a count of {text.floor}")


def find_readings(lexemes: list[Lexeme], text: WebText) -> pd.DataFrame:
    """The bare forms of all nouns, and the further forms of those that may be among the commonest."""
    forms = ((index, *form) for index, lexeme in enumerate(lexemes) for form in bare_forms(lexeme))
    bare = tabulate(forms, lexemes, text)
    candidates = choose_nouns(lexicon_table(lexemes, estimate_frequencies(bare)), lexemes, CANDIDATES)
    forms = ((index, *form) for index in candidates.index for form in further_forms(lexemes[index], text))
    return pd.concat([bare, tabulate(forms, lexemes, text)]).drop_duplicates(ignore_index=True)


if __name__ == "__main__":
    main()
