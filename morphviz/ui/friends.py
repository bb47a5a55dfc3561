"""The selected word among its friends and enemies."""

from html import escape

import pandas as pd
import streamlit as st

from morphviz.corpus import Corpus
from morphviz.figures.neighbourhoods import endings_figure
from morphviz.measures.friends import Company, company
from morphviz.ui import components, selection, text
from morphviz.ui.downloads import table_downloads
from morphviz.ui.neighbourhoods import noun_chips

ENEMIES_COMPARED = 2
AT_A_GLANCE = 3
ROWS_IN_VIEW = 14
LONGEST_LIST = 100
LONGEST_ENDING = 5


def show_friends(corpus: Corpus) -> None:
    selection.word_picker()
    word = selection.word()
    found = company(corpus, word)
    friends, enemies = (nouns[~nouns["offensive"]] for nouns in (found.friends, found.enemies))
    st.markdown(
        f"**Friends** inflect alike; **enemies** end alike but inflect otherwise. {_summary(corpus, word, found)}"
    )
    left, right = st.columns([2, 3], gap="medium")
    with left:
        if not found.by_ending.empty:
            components.chart("endings", endings_figure(found.by_ending[:LONGEST_ENDING]), 270)
        components.words("nearest", _lists(found, AT_A_GLANCE), selection.select_word)
    with right:
        components.words("parting", _comparison(corpus, word, friends, enemies), selection.select_word)

    with st.expander("More friends and enemies"):
        components.words("company", _lists(found, LONGEST_LIST), selection.select_word)
        table_downloads("All of them", "friends-and-enemies", lambda: _table(found.friends, found.enemies))
    with st.expander("Definition and source"):
        st.markdown(
            "A friend is in the word's neighbourhood. An enemy is in another, shares at least the word's last letter, "
            "and has a form that comes out wrong if it is changed as the word is: there the two *part*. The nearest "
            "share the most final letters, and then are the commonest. Mirković, Seidenberg and Joanisse (2011) take "
            "the idea of friends from research on reading, where *cost* and *host* end alike but do not rhyme."
        )


def _summary(corpus: Corpus, word: str, found: Company) -> str:
    shown = f"*{text.as_markdown(word)}*"
    contested = found.by_ending[found.by_ending["enemies"] > 0]
    if contested.empty:
        is_thin = corpus.lemmas.loc[word].get("uncertain") or len(corpus.paradigm(word)) == 1
        doubt = " Forms that this corpus lacks might show some." if is_thin else ""
        return f"Here {shown} has **{_count(len(found.friends), 'friend', 'friends')}** and **no enemies**.{doubt}"
    friends, enemies = contested.iloc[-1]
    return (
        f"Among the nouns in *{text.as_markdown('-' + contested.index[-1])}*, {shown} has "
        f"**{_count(friends, 'friend', 'friends')}** and **{_count(enemies, 'enemy', 'enemies')}**."
    )


def _count(number: int, one: str, many: str) -> str:
    return f"1 {one}" if number == 1 else f"{number:,} {many}" if number else f"no {many}"


def _lists(found: Company, length: int) -> str:
    return "".join(
        f'<p style="margin: 0.3rem 0 0.2rem"><b>Nearest {side}</b> {text.note(f"of {len(nouns):,} in all")}</p>'
        + noun_chips(nouns[~nouns["offensive"]][:length], "")
        for side, nouns in (("friends", found.friends), ("enemies", found.enemies))
        if not nouns.empty
    )


def _comparison(corpus: Corpus, word: str, friends: pd.DataFrame, enemies: pd.DataFrame) -> str:
    """The word beside its nearest friend, and its nearest enemies of different neighbourhoods."""
    rivals = enemies.drop_duplicates("neighbourhood")[:ENEMIES_COMPARED]
    roles = {word: "the word"} | dict.fromkeys(friends.index[:1], "friend") | dict.fromkeys(rivals.index, "enemy")
    parting = rivals["parting"].to_dict()
    compared = corpus.bare[corpus.bare["lemma"].isin(roles)]
    forms = {(lemma, cell): form for lemma, cell, form in compared[["lemma", "cell", "form"]].to_numpy()}

    def header(lemma: str) -> str:
        gloss = text.first_meaning(str(corpus.lemmas.at[lemma, "gloss"]))
        return f'{roles[lemma]}<br><span title="{escape(gloss)}">{text.link(lemma, lemma)}</span>'

    def form(lemma: str, cell: str) -> str:
        spelling = escape(forms.get((lemma, cell), "–"))
        return f'<mark class="alternation">{spelling}</mark>' if cell in parting.get(lemma, ()) else spelling

    cells = [cell for lemma, cell in forms if lemma == word]
    rows = [[text.note(corpus.language.cell_name(cell)), *(form(lemma, cell) for lemma in roles)] for cell in cells]
    key = '<mark class="alternation">Marked</mark>: where<br>an enemy parts' if parting else ""
    table = text.table([key, *map(header, roles)], rows, wrap=True)
    return table if len(rows) <= ROWS_IN_VIEW else f'<div class="long">{table}</div>'


def _table(friends: pd.DataFrame, enemies: pd.DataFrame) -> pd.DataFrame:
    sides = [friends.assign(side="friend", parting=""), enemies.assign(side="enemy")]
    both = pd.concat(sides)[["side", "neighbourhood", "shared", "parting"]]
    return both.assign(parting=both["parting"].map(" ".join)).reset_index()
