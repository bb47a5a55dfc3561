"""Counts and word vectors from the Finnish web text of mC4, as a spaCy model's vocabulary holds them."""

import math
from collections.abc import Sequence
from importlib.metadata import distribution
from statistics import median

import numpy as np
import wordfreq
from numpy.typing import NDArray
from spacy.vocab import Vocab

from morphviz.languages.finnish.sounds import APOSTROPHE

MODEL = "spacy_fi_experimental_web_md"
ENGLISH_MARKERS = 50  # the commonest English words, which measure how much of the text is English
ENGLISH_DOUBT = 0.05  # the share of a count that English must explain; low, as the web favours some words
VECTOR_BATCH = 2000


class WebText:
    def __init__(self) -> None:
        package = distribution(MODEL)  # only its files are read: importing it needs libvoikko
        folder = package.locate_file(f"{MODEL}/fi_experimental_web_md-{package.version}/vocab")
        self._vocabulary = Vocab().from_disk(str(folder))
        self._log_probabilities = self._vocabulary.lookups.get_table("lexeme_prob")
        # The model stores log(count / tokens), and its two rarest levels are one count apart.
        rarest, next_rarest = (math.exp(level) for level in sorted(set(self._log_probabilities.values()))[:2])
        self.tokens = round(1 / (next_rarest - rarest))
        self.floor = round(rarest * self.tokens)
        self._english_tokens = median(
            self.count(word) / wordfreq.word_frequency(word, "en")
            for word in wordfreq.top_n_list("en", ENGLISH_MARKERS)
        )

    def count(self, word: str) -> int:
        """Of the word in lower case, which keeps names out; 0 below the floor."""
        levels = (self._log_probabilities.get(spelling) for spelling in {word, word.replace(APOSTROPHE, "'")})
        return sum(round(math.exp(level) * self.tokens) for level in levels if level is not None)

    def is_english_too(self, word: str) -> bool:
        """Whether the English on Finnish pages accounts for a notable part of the word's count."""
        as_english = self._english_tokens * wordfreq.get_frequency_dict("en").get(word, 0)
        return bool(as_english >= ENGLISH_DOUBT * self.count(word))

    def vectors(self, words: Sequence[str]) -> NDArray[np.float32]:
        batches = (words[start : start + VECTOR_BATCH] for start in range(0, len(words), VECTOR_BATCH))
        return np.vstack([self._vocabulary.vectors.get_batch(batch) for batch in batches])
