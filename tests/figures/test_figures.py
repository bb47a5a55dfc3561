import plotly.graph_objects as go
import pytest

from morphviz.analysis.categories import ERRORS
from morphviz.corpus import load_corpus
from morphviz.corpus.summary import shares
from morphviz.figures.corpus import rank_frequency_figure, shares_figure
from morphviz.figures.network import network_figure
from morphviz.figures.training import accuracy_figure, errors_figure
from morphviz.models.syllable_network import Settings, Speaker, SyllableLearner
from morphviz.runs.syllable import recorded_run


@pytest.fixture(scope="module")
def run():
    return recorded_run(load_corpus("finnish"))


def validated(figure):
    return go.Figure(figure.to_dict())


@pytest.mark.parametrize("moments", [1, 2, 30])
def test_training_figures_are_valid_from_the_first_moment_on(run, moments):
    history = run.history().head(moments)
    accuracy, errors = (validated(draw(history, moments - 1)) for draw in (accuracy_figure, errors_figure))
    assert list(accuracy.data[1].y) == history["held_out_accuracy"].tolist()
    assert [trace.name for trace in errors.data] == [error.label for error in ERRORS]
    assert sum(trace.y[-1] for trace in errors.data) == pytest.approx(1)


def test_error_counts_add_up_to_the_wrong_training_forms(run):
    errors = validated(errors_figure(run.history(), 20, shares=False))
    assert (
        sum(trace.y[20] for trace in errors.data) == (~run.snapshots[20].items["right"][run.spec.data.training]).sum()
    )


def test_the_drawing_has_every_hidden_unit_and_spells_the_answer(run):
    task = run.spec.data
    figure = validated(network_figure(Speaker(task, run.spec.settings, run.snapshots[-1].weights), task.training[0]))
    assert [len(trace.x) for trace in figure.data[:3]] == [250, 100, 100]
    assert "".join("".join(figure.data[3].text).split()) == task.items["form"][task.training[0]]


def test_the_smallest_network_can_be_drawn(small_task):
    settings = Settings(first_hidden=2, second_hidden=2, recurrent=2)
    speaker = Speaker(small_task, settings, SyllableLearner(small_task, settings).snapshot().weights)
    assert len(validated(network_figure(speaker, 0)).data[0].x) == 2


def test_corpus_figures_show_text_as_text_and_name_no_offensive_noun(serbian):
    lemmas = serbian.lemmas.rename(index={"selo": "<b>selo"})
    lemmas.loc["pisac", "offensive"] = True
    curve, selected = validated(rank_frequency_figure(lemmas, "<b>selo")).data
    assert list(curve.y) == sorted(lemmas["frequency"], reverse=True)
    assert selected.text == ("&lt;b&gt;selo",)
    assert "pisac" not in curve.text
    assert sum(validated(shares_figure("Case", shares(serbian, "case"))).data[0].x) == pytest.approx(1)
