"""Every page draws for every corpus, and for nouns with odd paradigms."""

import re

import pytest
from streamlit.testing.v1 import AppTest

from morphviz.analysis.categories import Category
from morphviz.analysis.syllable_errors import Answer
from morphviz.corpus import BUNDLED, load_corpus
from morphviz.corpus.readers import read_path
from morphviz.languages import Split
from morphviz.models.syllable_network import SyllableNetwork
from morphviz.paths import ROOT
from morphviz.ui import paradigm, server, text, visitor
from morphviz.ui.navigation import PAGES
from morphviz.ui.upload import Upload


@pytest.fixture(scope="module", autouse=True)
def end_workers():
    yield
    server.scheduler().close()


def draw(page, corpus, **query):
    test = AppTest.from_file(str(ROOT / "pages" / f"{page}.py"), default_timeout=60)
    test.session_state["corpus"] = corpus
    test.query_params.update(query)
    test.run()
    assert not test.exception
    return test


@pytest.mark.parametrize("corpus", list(BUNDLED))
@pytest.mark.parametrize("page", ["home", "corpus", "train", "word"])
def test_a_page_opens_on_the_corpus_first_example(page, corpus):
    shown = "".join(element.proto.json for element in draw(page, corpus).get("bidi_component"))
    assert load_corpus(corpus).about.examples[0] in shown


@pytest.mark.parametrize(
    ("sample", "language"),
    [
        ("dlm/latin.csv", "generic"),
        ("formats/paralex-ngkolmpu", "generic"),
        ("formats/paralex-qumin-test", "generic"),
        ("inflection/finnish-train-low", "generic"),
        ("serbian/unimorph_hbs_raw_excerpt.tsv", "serbian"),
        ("finnish/fi_tdt_excerpt.conllu", "finnish"),
    ],
)
def test_every_page_and_training_work_on_a_loaded_file(reference, monkeypatch, sample, language):
    owner = visitor.Visitor("ana", Upload(read_path(reference / sample), 0, language))
    monkeypatch.setattr(visitor, "current", lambda: owner)
    assert all(draw(page, visitor.OWN).title for page in PAGES.keys() - {"home"})
    assert SyllableNetwork(nouns=20).fit(owner.corpus(visitor.OWN)).train_accuracy_ > 0.99


@pytest.mark.parametrize(("corpus", "word"), [("serbian", "vrata"), ("serbian", "strast"), ("finnish", "made")])
@pytest.mark.parametrize("page", ["corpus", "word", "train"])
def test_nouns_with_one_number_or_outside_the_sample(page, corpus, word):
    assert draw(page, corpus, word=word).session_state["word"] == word


@pytest.mark.parametrize("corpus", ["serbian", "finnish"])
def test_the_paradigm_table_of_any_noun_has_all_its_plain_forms(corpus):
    corpus = load_corpus(corpus)
    for lemma in corpus.lemmas.index[::97]:
        shown = re.sub("</?(mark|span).*?>", "", paradigm.with_frequencies(corpus, lemma))
        assert all(form in shown for form in corpus.bare.loc[corpus.bare["lemma"] == lemma, "form"])


def test_corpus_text_stays_text():
    word = '"><img src=x>'
    answer = Answer(word, "nom.sg", word, "training", [(word, True), (word, False)], Category.BOTH)
    pieces = [text.link(word, word), text.note(word), text.said(answer), text.parts(Split(*[word] * 4), True)]
    assert "<img" not in "".join([*pieces, text.chips([(word, word, word)], word)])
    assert text.as_markdown("*ruka* ![](x)") == r"\*ruka\* \!\[\]\(x\)"
