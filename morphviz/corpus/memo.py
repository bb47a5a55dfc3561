"""Remembers what was computed from a corpus for as long as the corpus lives, and no longer."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from morphviz.corpus.corpus import Corpus

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

RESULTS_KEPT = 16  # for each function and corpus


def per_corpus(
    function: Callable[Concatenate[Corpus, Arguments], Result],
) -> Callable[Concatenate[Corpus, Arguments], Result]:
    """Like `lru_cache`, which would keep a visitor's upload in memory after it has expired."""
    name = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def remembering(corpus: Corpus, /, *arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        results: dict[Any, Result] = vars(corpus).get(name, {})
        key = (arguments, *options.items())
        if key in results:
            return results[key]
        result = function(corpus, *arguments, **options)
        # A new dictionary, since other threads may be reading the old one.
        vars(corpus)[name] = dict([*vars(corpus).get(name, {}).items(), (key, result)][-RESULTS_KEPT:])
        return result

    return remembering
