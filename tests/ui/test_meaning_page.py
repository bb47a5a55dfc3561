"""The Meaning page, on the bundled vectors and on what a user's files may hold."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from morphviz.corpus import load_corpus
from morphviz.figures.meaning import COLOURS, colours_for
from morphviz.paths import ROOT
from morphviz.ui import probes, selection

VIEWS = ["Map", "Nearest words", "Plural shifts", "Probes", "Cell by cell"]
ODD = "<img src=x>*"


def own_corpus(nouns=40, dimensions=8, drop=(), classes=None, missing=0):
    finnish = load_corpus("finnish")
    lemmas = finnish.lemmas.head(nouns)
    kept = finnish.attested["lemma"].isin(lemmas.index).to_numpy()
    vectors = finnish.vectors[kept, :dimensions].copy()
    vectors[:missing] = np.nan
    forms = finnish.attested[kept].drop(columns=list(drop))
    return replace(
        finnish,
        about=replace(finnish.about, examples=(lemmas.index[0],)),
        forms=forms.assign(form=ODD + forms["form"]),
        lemmas=lemmas if classes is None else lemmas.assign(**{"class": classes}),
        read_vectors=lambda: vectors,
    )


@pytest.fixture
def draw(monkeypatch):
    def run(corpus, view):
        monkeypatch.setattr(selection, "corpus", lambda: corpus)
        test = AppTest.from_file(str(ROOT / "pages" / "meaning.py"), default_timeout=60)
        test.session_state["meaning_view"] = view
        assert not test.run().exception
        return test

    return run


def components(test):
    return [json.loads(element.proto.json) for element in test.get("bidi_component")]


def figures(test):
    """Building them again runs Plotly's validation."""
    return [go.Figure(data["figure"]) for data in components(test) if "figure" in data]


@pytest.mark.parametrize(
    ("options", "lacking"),
    [
        ({}, []),
        ({"classes": [f"{ODD}{number}" for number in range(40)]}, []),
        ({"drop": ["case", "number"]}, ["Plural shifts"]),
        ({"classes": "1"}, ["Cell by cell"]),
        ({"drop": ["case", "number"], "classes": "other"}, ["Plural shifts", "Probes", "Cell by cell"]),
        ({"nouns": 2, "dimensions": 300}, ["Probes", "Cell by cell"]),
        ({"dimensions": 1}, ["Map", "Plural shifts"]),
        ({"missing": 200}, ["Nearest words"]),
    ],
)
def test_each_view_draws_or_says_what_the_data_lack(draw, options, lacking):
    corpus = own_corpus(**options)
    for view in VIEWS:
        test = draw(corpus, view)
        assert len(test.info) == (view in lacking), view
        assert len(figures(test)) == (view not in (*lacking, "Nearest words")), view
        assert "<img" not in json.dumps([data.get("html") for data in components(test)])
        assert not any("<img" in figure.to_json().replace("\\u003c", "<") for figure in figures(test))


def test_a_vec_file_with_none_of_the_forms_counts_as_no_vectors(draw):
    assert draw(own_corpus(missing=10**6), "Map").button[0].label == "Show it for Finnish"


def test_long_work_waits_to_be_asked(draw, monkeypatch):
    monkeypatch.setattr(probes, "UNASKED_WORK", 1)
    test = draw(own_corpus(), "Probes")
    assert not figures(test)
    (figure,) = figures(test.button[0].click().run())
    assert [trace.name for trace in figure.data] == ["guessing the commonest", "new noun", "new form"]


def test_settings_for_one_corpus_do_not_break_the_next(draw, monkeypatch):
    test = draw(own_corpus(), "Map")
    test.session_state["map_colour"] = "class"
    test.run().multiselect[0].select("27").run()
    assert len({trace.name for trace in figures(test)[0].data}) == 3
    for corpus in (own_corpus(classes=list("abcdefgh") * 5), own_corpus(classes="1")):
        monkeypatch.setattr(selection, "corpus", lambda corpus=corpus: corpus)
        assert not test.run().exception
        assert len({trace.name for trace in figures(test)[0].data}) == len(COLOURS) + 2


def test_a_huge_corpus_is_drawn_as_a_sample_with_all_of_the_selected_noun(draw, monkeypatch):
    monkeypatch.setattr("morphviz.figures.meaning.MOST_POINTS", 100)
    corpus = own_corpus()
    (figure,) = figures(draw(corpus, "Map"))
    *sample, selected = (len(trace.x) for trace in figure.data)
    assert selected == len(corpus.paradigm(corpus.about.examples[0]))
    assert 100 <= sum(sample) <= 100 + selected
    assert "a sample of 100" in figure.layout.title.text


def test_a_common_value_keeps_its_colour():
    assert colours_for(["x", "b"], list("abcdefx")) == {"b": COLOURS[1], "x": COLOURS[0]}


def test_from_a_corpus_without_vectors_to_a_clicked_point_and_its_neighbours(app, page):
    finnish = load_corpus("finnish")
    page.goto(f"{app}/meaning")
    page.get_by_role("button", name="Show it for Finnish").click()
    plot = page.get_by_role("figure")
    expect(plot).to_contain_text("forms of koti")

    plot.hover()
    with page.expect_download() as download:
        page.locator('[data-title="Download data"]').click()
    points = pd.read_csv(download.value.path(), keep_default_na=False).query("Series != 'forms of koti'")
    assert len(points) == len(finnish.attested)
    offensive = finnish.attested["lemma"].map(finnish.lemmas["offensive"])
    assert not set(points["Label"]) & set(finnish.attested.loc[offensive, "form"])

    _, x, y, form = points.loc[points.iloc[:, 1].idxmin()]
    pixel = "({_fullLayout: {xaxis, yaxis}}, [x, y]) => [xaxis._offset + xaxis.l2p(x), yaxis._offset + yaxis.l2p(y)]"
    (left, top), box = plot.evaluate(pixel, [x, y]), plot.bounding_box()
    page.mouse.move(box["x"] + left, box["y"] + top)
    expect(plot.locator(".hovertext")).to_contain_text(form)
    page.mouse.click(box["x"] + left, box["y"] + top)
    lemma = finnish.attested.loc[finnish.attested["form"] == form, "lemma"].item()
    expect(plot).to_contain_text(f"forms of {lemma}")

    page.get_by_role("radio", name="Nearest words").click()
    expect(page.get_by_text(f"forms nearest to {lemma}")).to_be_visible()
    assert "meaning_view=Nearest+words" in page.url
