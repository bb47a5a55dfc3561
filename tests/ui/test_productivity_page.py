"""Every view of the Productivity page draws, for the bundled corpora and for odd ones."""

import json
import re
from dataclasses import replace

import pandas as pd
import plotly.graph_objects as go
import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from morphviz.corpus import Corpus, load_corpus
from morphviz.paths import ROOT
from morphviz.ui import components, selection
from morphviz.ui.productivity.page import VIEWS

MARKUP = "<img src=x> *a*"


def corpus_with(classes, frequencies, **about):
    """Its commonest noun is offensive."""
    lemmas = pd.DataFrame({"class": classes, "frequency": frequencies, "gloss": ""}).rename(index="noun{}a".format)
    lemmas = lemmas.rename(index={lemmas["frequency"].idxmax(): "curse"})
    about = replace(load_corpus("serbian-407").about, **{"floor": 0, "tokens": round(sum(frequencies))} | about)
    return Corpus("odd", about, pd.DataFrame(), lemmas.assign(offensive=lemmas.index == "curse"))


CORPORA = {
    "finnish": lambda: load_corpus("finnish"),
    "serbian-407": lambda: load_corpus("serbian-407"),
    "one noun": lambda: corpus_with(["other"], [1]),
    "no frequencies": lambda: corpus_with(["a", "a", ""], [1, 1, 1], has_frequencies=False),
    "mostly under a floor": lambda: corpus_with(list("aabbc"), [900.5, 0, 700, 0, 0], floor=0.5),
    "many classes": lambda: corpus_with([f"{MARKUP * 6}{n % 210}" for n in range(1500)], [1, 2, 9, 1] * 375),
}


@pytest.fixture
def draw(monkeypatch):
    """Gives the page's sentences and its figures."""

    def run(corpus, view):
        figures = []
        monkeypatch.setattr(selection, "corpus", lambda: corpus)
        monkeypatch.setattr(components, "chart", lambda key, figure, height: figures.append(figure.to_plotly_json()))
        test = AppTest.from_file(str(ROOT / "pages" / "productivity.py"), default_timeout=60)
        test.session_state["productivity_view"] = view
        assert not test.run().exception
        return " ".join(element.value for element in [*test.info, *test.markdown, *test.caption]), figures

    return run


@pytest.mark.parametrize("name", list(CORPORA))
def test_each_view_has_a_valid_figure_or_says_what_it_needs(draw, name):
    corpus = CORPORA[name]()
    for view in VIEWS:
        said, figures = draw(corpus, view)
        assert figures or view == "Table" or " need" in said
        assert not re.search(r"\bnan\b|curse|(?<!\\)<img", said)
        for figure in figures:
            drawn = json.dumps([figure["data"], figure["layout"] | {"meta": None}], default=float)
            assert not re.search("curse|<img", drawn)
            assert go.Figure(figure).layout.meta["table"]["data"]


def test_the_opening_contrasts_an_open_class_with_a_closed_one(draw):
    said, [figure] = draw(load_corpus("finnish"), "Growth")
    growing, flat = (trace["y"][-1] for trace in figure["data"][-2:])
    assert growing > 10 * flat
    assert "estimate" in said
    assert "estimate" in figure["layout"]["title"]["text"]


def test_the_sample_points_to_the_whole_corpus(draw):
    assert "all nouns" in draw(load_corpus("serbian-407"), "Growth")[0]


def test_settings_live_in_the_url_and_survive_a_change_of_corpus(app, page):
    page.goto(f"{app}/productivity?corpus=Finnish&productivity_size=1,000,000")
    expect(page.get_by_text("sample of 1,000,000 tokens")).to_be_visible()
    page.get_by_role("combobox", name="Compared with").click()
    page.get_by_role("option", name=re.compile("^39 ")).click()
    page.get_by_text("Spectrum", exact=True).click()
    expect(page).to_have_url(re.compile("productivity_view=Spectrum"))
    page.reload()
    figure = page.get_by_role("figure", name="Frequency spectrum")
    expect(figure).to_contain_text("39 (like")

    page.get_by_text("Serbian, 407 nouns").click()
    expect(page.get_by_text("sample of 500,000 tokens")).to_be_visible()
    expect(figure.locator(".legendtext")).to_have_text([re.compile("masculine|feminine|neuter")] * 2)
    expect(page.get_by_role("combobox", name="Compared with")).to_have_value(re.compile("masculine|feminine|neuter"))
    expect(page).not_to_have_url(re.compile("productivity_(size|other|class)"), timeout=5000)
