import math
from collections import Counter

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morphviz.measures.tolerance import exceptions, rules, scopes

NOUNS = st.dictionaries(
    st.text("aet", min_size=1, max_size=4),
    st.tuples(st.sampled_from("mf"), st.sampled_from(["1", "2", "other"])),
    min_size=20,
)


@pytest.mark.parametrize(("odd_ones", "tolerated"), [(21, True), (22, False)])
def test_a_hundred_nouns_bear_21_exceptions(odd_ones, tolerated):
    nouns = pd.DataFrame({"class": ["odd"] * odd_ones + ["usual"] * (100 - odd_ones)}).rename(index="{}a".format)
    [rule] = rules(scopes(nouns, 1)).to_dict("records")
    assert (rule["ending"], rule["class"], rule["exceptions"], rule["tolerated"]) == ("a", "usual", odd_ones, tolerated)


@settings(max_examples=40)
@given(NOUNS, st.integers(0, 2), st.booleans())
def test_rules_equal_a_count_by_hand(nouns, letters, by_gender):
    covered = {}
    for lemma, (gender, name) in nouns.items():
        covered.setdefault((gender * by_gender, lemma[-letters:] * bool(letters)), Counter())[name] += 1
    scoped = scopes(pd.DataFrame.from_dict(nouns, orient="index", columns=["gender", "class"]), letters, by_gender)
    found = rules(scoped).set_index(["gender", "ending"])
    assert set(found.index) == {key for key, seen in covered.items() if seen.total() > 7 and set(seen) != {"other"}}
    for scope, rule in found.iterrows():
        seen = covered[scope]
        assert seen[rule["class"]] == max(seen["1"], seen["2"])
        assert (
            rule["exceptions"] == seen.total() - seen[rule["class"]] == len(exceptions(scoped, *scope, rule["class"]))
        )
        assert rule["threshold"] == pytest.approx(seen.total() / math.log(seen.total()))
