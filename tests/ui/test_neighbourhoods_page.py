import json
from dataclasses import replace

import pandas as pd
import plotly.graph_objects as go
import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from morphviz.corpus import Corpus, load_corpus
from morphviz.corpus.folder import read_about
from morphviz.languages.generic import Generic
from morphviz.paths import ROOT
from morphviz.ui import selection

VIEWS = ["Map", "Friends and enemies", "Predictability", "Principal parts", "Syncretism"]


@pytest.fixture
def draw(monkeypatch):
    def draw(corpus, view):
        monkeypatch.setattr(selection, "corpus", lambda: corpus)
        test = AppTest.from_file(str(ROOT / "pages" / "neighbourhoods.py"), default_timeout=60)
        test.session_state["neighbourhood_view"] = view
        test.run()
        assert not test.exception
        return test

    return draw


def components(test):
    return [json.loads(element.proto.json) for element in test.get("bidi_component")]


def bare_corpus(rows):
    """No gender, features, frequencies or glosses."""
    forms = pd.DataFrame(rows, columns=["lemma", "form", "cell"]).assign(frequency=1, variant=False)
    names = pd.Index(forms["lemma"].unique(), name="lemma")
    fields = {"neighbourhood_size": 1 / len(names), "frequency": 1, "gloss": "", "offensive": False, "uncertain": True}
    about = replace(
        read_about("serbian"), noun_features=(), cell_features=(), has_frequencies=False, examples=(names[0],)
    )
    lemmas = pd.DataFrame({"neighbourhood": "like " + names} | fields, names)
    return Corpus("made up", about, forms, lemmas, own_language=Generic(forms["form"]))


@pytest.mark.parametrize("name", ["serbian-407", "finnish"])
@pytest.mark.parametrize("view", VIEWS)
def test_a_view_has_a_valid_figure_and_names_no_offensive_noun(draw, name, view):
    corpus = load_corpus(name)
    banned = corpus.lemmas.drop(index=list(corpus.about.examples))["frequency"].nlargest(40).index
    shown = components(
        draw(replace(corpus, lemmas=corpus.lemmas.assign(offensive=corpus.lemmas.index.isin(banned))), view)
    )
    (figure,) = [go.Figure(part["figure"]) for part in shown if "figure" in part]
    assert figure.layout.xaxis.title.text
    assert figure.layout.meta["table"]["data"]
    if view == "Map":
        assert not set(banned) & set(figure.data[0].customdata)
    markup = "".join(part.get("html", "") for part in shown)
    assert "data-lemma" in markup
    assert not [lemma for lemma in banned if f'data-lemma="{lemma}"' in markup]


@pytest.mark.parametrize("view", VIEWS)
def test_corpus_text_stays_text(draw, view):
    endings = {"<img p>": "aiu", "<img q>": "aeu", "<img r>": "aeo"}
    rows = [(f"{stem}a", stem + end, f"<img {cell}>") for stem in endings for cell, end in enumerate(endings[stem])]
    test = draw(bare_corpus(rows), view)
    for part in components(test):
        figure = part.get("figure", {"data": [], "layout": {}})
        figure["layout"].pop("meta", None)
        for trace in figure["data"]:
            trace.pop("customdata", None)
        assert "<img" not in json.dumps(part)
    assert "&lt;img" in json.dumps(components(test))


@pytest.mark.parametrize("view", VIEWS)
def test_with_one_form_a_noun_a_view_draws_or_says_what_is_missing(draw, view):
    test = draw(bare_corpus([("cat_1", "cats", "many"), ("ox_1", "ox", "one")]), view)
    if view in VIEWS[:2]:
        assert "cat_1" in json.dumps(components(test))
    else:
        assert "two forms" in test.info[0].value


def click(page, title, x, y):
    plot = page.get_by_role("figure", name=title)
    place = "(plot, [x, y]) => [[plot._fullLayout.xaxis, x], [plot._fullLayout.yaxis, y]]"
    left, top = plot.evaluate(place + ".map(([axis, value]) => axis._offset + axis.l2p(value))", [x, y])
    plot.hover(position={"x": left, "y": top})
    expect(plot.locator(".hovertext")).to_be_visible()
    plot.click(position={"x": left, "y": top})


def test_clicks_on_the_figures_select_and_a_link_keeps_them(app, page):
    page.goto(f"{app}/neighbourhoods")
    expect(page.locator(".chart .annotation").first).to_be_visible()
    middle = "({data: [t]}) => { const i = t.customdata.indexOf('fabrika'); return [t.x[i], t.base[i] + t.y[i] / 2] }"
    click(page, "Map", *page.get_by_role("figure", name="Map").evaluate(middle))
    expect(page.locator(".words").first).to_contain_text("feminine, palatalised")
    expect(page.locator(".words").first).to_contain_text("5.3% in the paper")

    page.get_by_text("Predictability", exact=True).click()
    expect(page.locator(".chart .hm image")).to_be_visible()
    click(page, "Doubt", 6, 2)  # from the dative singular to the locative, its twin
    expect(page.get_by_text("0.00 bits of doubt. Click")).to_be_visible()
    page.wait_for_url("**guessed_form=locative*")
    page.reload()
    expect(page.get_by_text("0.00 bits of doubt. Click")).to_be_visible()
