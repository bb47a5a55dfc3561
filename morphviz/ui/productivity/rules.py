"""The view of Yang's tolerance principle."""

import pandas as pd

from morphviz.figures import productivity as figures
from morphviz.measures import tolerance
from morphviz.ui import components, text
from morphviz.ui.productivity.screen import HEIGHT, MOST_LISTED, Screen, growth_rate

RULES_DRAWN = 12


def tolerance_of_rules(screen: Screen) -> None:
    scoped = tolerance.scopes(screen.nouns, *screen.choose("A rule looks at", _cues(screen.nouns), "cue", 250))
    rules = tolerance.rules(scoped).head(MOST_LISTED)
    if rules.empty:
        screen.finding.info(
            f"A rule needs {tolerance.FEWEST_NOUNS} nouns to cover and a class to put them in. None here has."
        )
        return
    scopes = zip(rules["gender"].map(screen.corpus.language.cell_name), rules["ending"], strict=True)
    rules["scope"] = [f"{gender} nouns{f' in -{ending}' if ending else ''}".strip() for gender, ending in scopes]
    rules["rule"] = rules["scope"] + " → " + rules["class"]
    rules["P"] = rules["class"].map(screen.result.classes["P"])
    rule = screen.choose("Rule", {row["rule"]: row for row in rules.to_dict("records")}, "rule", 440)
    screen.say(
        f"The rule “{text.as_markdown(rule['scope'])} go into {screen.name(rule['class'])}” covers {rule['nouns']:,} "
        f"nouns. Exceptions: **{rule['exceptions']:,}**, where Yang’s threshold allows {int(rule['threshold']):,}, so "
        f"by his principle it is **{'' if rule['tolerated'] else 'not '}productive**."
        + (f" The class {growth_rate(rule['P'])}{' (an estimate)' * screen.estimated}." if pd.notna(rule["P"]) else "")
    )
    components.chart("tolerance", figures.tolerance_figure(rules.head(RULES_DRAWN).drop(columns="scope")), HEIGHT - 25)
    exceptions = tolerance.exceptions(scoped, rule["gender"], rule["ending"], rule["class"])
    examples = screen.corpus.fit_to_show.index.intersection(exceptions.index)[:5].tolist()
    screen.explain(
        (f"Among its exceptions: {', '.join(examples)}. " if examples else "")
        + "Yang holds that learners keep a rule only while its exceptions are few. The Finnish study objects that "
        "this is all or nothing, and that nobody can tell an exception from a smaller regularity.",
        with_basis=False,
    )


def _cues(nouns: pd.DataFrame) -> dict[str, tuple[int, bool]]:
    endings = {"last two letters": 2, "last three letters": 3, "last letter": 1}
    cues = {name: (letters, False) for name, letters in endings.items()} | {"nothing": (0, False)}
    if "gender" in nouns and nouns["gender"].nunique() > 1:
        cues |= {"gender": (0, True)} | {f"gender and {name}": (letters, True) for name, letters in endings.items()}
    return cues
