"""What is in the corpus, and where it came from."""

import math
from dataclasses import astuple
from html import escape

import streamlit as st

from morphviz.corpus.summary import shares
from morphviz.figures.corpus import rank_frequency_figure, shares_figure
from morphviz.ui import components, paradigm, selection, text
from morphviz.ui.downloads import table_downloads

BARS = 20
NEIGHBOURHOODS_LISTED = 200

corpus = selection.corpus()
about, language, lemmas = corpus.about, corpus.language, corpus.lemmas

st.title("What is in this corpus?", anchor=False)
size = f"**{len(lemmas):,} nouns** in **{len(corpus.attested):,} attested forms**. " if about.sources else ""
st.markdown(size + text.as_markdown(about.summary))
selection.word_picker()
word = selection.word()

left, right = st.columns([3, 2], gap="medium")
with left:
    components.words("paradigm", paradigm.heading(corpus, word) + paradigm.with_frequencies(corpus, word))
    if add_ons := paradigm.add_on_forms(corpus, word):
        with st.expander(f"{len(add_ons)} more forms, with endings for ‘my’, ‘also’ and the like"):
            components.words("add_ons", text.table(["form", "meaning", "frequency"], add_ons))
with right:
    if about.has_frequencies:
        components.chart("rank-frequency", rank_frequency_figure(lemmas, word), 320, selection.select_word)
        tenth = math.ceil(len(lemmas) / 10)
        top = lemmas["frequency"].nlargest(tenth).sum() / lemmas["frequency"].sum()
        st.markdown(f"The commonest {tenth:,} of the {len(lemmas):,} nouns make up {top:.0%} of all their uses.")
        st.caption(text.as_markdown(f"Frequency: {about.frequency_unit}. {about.frequency_note}"))
    else:
        st.markdown("Rank against frequency needs a file with frequencies.")

st.header("How do the nouns and their forms divide?", anchor=False)
known = dict.fromkeys((*about.cell_features, *about.noun_features))
features = sorted(known, key=lambda name: name not in ("case", "gender", "number"))[:3] or ["cell"]
for column, name in zip(st.columns(len(features)), features, strict=True):
    table = shares(corpus, name).head(BARS).rename(index=lambda value: language.cell_name(value) or "not given")
    leading = table.iloc[:, -1]
    with column:
        st.markdown(text.as_markdown(f"{str(leading.idxmax()).capitalize()}: {leading.max():.0%} of {leading.name}."))
        components.chart(
            f"shares-{features.index(name) + 1}", shares_figure(name.capitalize(), table), 150 + 26 * len(table)
        )

with st.expander("Neighbourhoods: groups of nouns that inflect alike"):
    commonest = corpus.fit_to_show.groupby("neighbourhood")["frequency"].idxmax().to_dict()
    rows = [
        [
            escape(str(name)),
            f"{count:,}",
            text.link(commonest[name], commonest[name]) if name in commonest else "",
            text.note(language.describe(str(name))),
        ]
        for name, count in lemmas["neighbourhood"].value_counts().head(NEIGHBOURHOODS_LISTED).items()
    ]
    headers = ["neighbourhood", "nouns", "commonest", "pattern"]
    components.words("neighbourhoods", text.table(headers, rows, wrap=True), selection.open_word)
if about.sources:
    with st.expander(f"Where it came from (licence: {about.licence})"):
        rows = [[text.note(field) for field in astuple(source)] for source in about.sources]
        components.words("sources", text.table(["source", "gives", "credit", "licence"], rows, wrap=True))
table_downloads("The corpus", "corpus", corpus.table)
