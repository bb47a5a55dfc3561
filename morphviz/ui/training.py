"""What the syllable network's pages say about a moment of a run."""

from functools import lru_cache
from html import escape

import numpy as np
from numpy.typing import NDArray

from morphviz.analysis.categories import ERRORS
from morphviz.analysis.syllable_errors import Answer, Marker
from morphviz.languages import Language
from morphviz.models.syllable_network import Task
from morphviz.runs.spec import RunView, Status
from morphviz.ui import text
from morphviz.ui.paradigm import ROLE_SIGNS

OTHER_SETTINGS = "<b>Press Play to train with the chosen settings.</b> The run on show had other ones."

_marker = lru_cache(maxsize=16)(Marker)


def answers(view: RunView, moment: int, rows: NDArray[np.intp]) -> list[Answer]:
    return _marker(view.spec.data).answers(rows, view.snapshots[moment], view.spec.settings)


def percent(share: float) -> str:
    """Never 100% while something is wrong."""
    return f"{min(share, 0.999):.1%}" if 0.99 < share < 1 else f"{share:.0%}"


def summary(view: RunView, moment: int) -> str:
    """The moment in a sentence or two."""
    task, measures = view.spec.data, view.snapshots[moment].measures
    if not measures["words_seen"]:
        lesson = f"{text.count(len(task.training), 'form')} of {text.count(task.nouns, 'noun')}"
        return f"The network knows nothing yet. It will be shown {lesson}, over and over."
    right, forms = percent(measures["train_accuracy"]), len(task.training)
    sentence = f"The network says <b>{right}</b> of its {text.count(forms, 'training form')} correctly"
    if len(task.held_out):
        right, forms = percent(measures["held_out_accuracy"]), len(task.held_out)
        sentence += f", and <b>{right}</b> of {text.count(forms, 'held-out form')}, which it has never seen"
    sentence += "."
    wrong = sum(measures[error.label] for error in ERRORS)
    if not wrong:
        return f"{sentence} Training is complete."
    if view.status is Status.FINISHED and moment == len(view.snapshots) - 1:
        return f"{sentence} Training stopped at its limit, with {wrong:,} still wrong."
    commonest = max(ERRORS, key=lambda error: measures[error.label])
    meaning = commonest.meaning[0].lower() + commonest.meaning[1:]
    return f"{sentence} In {measures[commonest.label]:,} of its {wrong:,} errors, {meaning}"


def meaning(task: Task, answer: Answer) -> str:
    gloss = text.first_meaning(str(task.sample.lemmas.at[answer.lemma, "gloss"]))
    words = f"{gloss}, {task.sample.language.cell_name(answer.cell)}".lstrip(", ")
    return f'<span title="{escape(words)}">{text.note(words)}</span>'


def answer_table(task: Task, answers: list[Answer], caption: str = "") -> str:
    """A row a form. Clicking one selects its noun."""
    rows = [
        [
            f"{text.link(answer.lemma, answer.form)} {text.note(ROLE_SIGNS[answer.role])}",
            meaning(task, answer),
            text.said(answer),
            text.kind(answer.category),
        ]
        for answer in answers
    ]
    return text.table(["asked for", "meaning", "it says", ""], rows, caption, widths=(18, 34, 19, 29))


def misfit_table(task: Task) -> tuple[int, str]:
    """How many attested forms were left out, and which."""
    misfits = task.misfits[task.misfits["frequency"] > 0]
    rows = [
        [text.link(lemma, form), escape(reason)]
        for lemma, form, reason in misfits[["lemma", "form", "reason"]].to_numpy()
    ]
    return len(rows), text.table(["form", "why it is left out"], rows)


def method(language: Language) -> str:
    """How the network works, as Markdown."""
    pattern = language.frame.pattern
    kinds = "".join(f"- **{error.label}**. {error.meaning}\n" for error in ERRORS)
    return (
        "The network is told a noun and the form that is wanted, with one input unit for each noun and each "
        f"grammatical value. It answers a syllable at a time, in {len(pattern)} slots ({pattern}: consonants and "
        f"vowels) of {len(language.feature_names)} phonetic features each. The nearest sound in each slot is its "
        "answer, and a form is right when every slot is. Its weights change step by step to lower the cross-entropy, "
        r"$-\sum t \log y + (1-t) \log(1-y)$, between outputs $y$ and targets $t$. A form with frequency $f$ is drawn "
        r"in proportion to $\log(f+1)$, unless the settings say otherwise."
        f"\n\n{kinds}\n"
        "Source: Mirković, Seidenberg and Joanisse (2011), *Rules versus statistics: insights from a highly inflected "
        "language*."
    )
