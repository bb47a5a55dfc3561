"""Divides each spelling's count among its readings.

A reading's expected count is the size of its noun times the share of its cell. Both come from the spellings that
belong to one noun alone.
"""

import pandas as pd

LEAST_CLEAR_SHARE = 0.05  # keeps a noun's size from being blown up from a few marginal cells
LEAST_EXPECTED = 1e-3  # lets nouns with no clear spelling share one equally


def estimate_frequencies(readings: pd.DataFrame) -> pd.DataFrame:
    """One reading for each noun and spelling, with its part of the count as `frequency`."""
    readings = _commonest_functions(readings)
    clear = ~readings["contested"] & ~readings["form"].duplicated(keep=False)
    clear_count = readings["count"].where(clear, 0)
    cell_share = clear_count.groupby(readings["cell"]).transform("sum") / clear_count.sum()

    # Cells too rare to be attested stay in the denominator: their counts are known to be next to nothing.
    unclear_share = cell_share.where(~clear, 0).groupby(readings["lexeme"]).transform("sum")
    size = clear_count.groupby(readings["lexeme"]).transform("sum") / (1 - unclear_share).clip(lower=LEAST_CLEAR_SHARE)
    expected = size * cell_share + LEAST_EXPECTED

    part = readings["count"] * expected / expected.groupby(readings["form"]).transform("sum")
    frequency = part.mask(readings["contested"], part.clip(upper=expected))
    return readings.assign(frequency=frequency.round().astype(int))


def _commonest_functions(readings: pd.DataFrame) -> pd.DataFrame:
    """A spelling that fills several cells of a noun goes to the one commonest among all nouns, as in the paper.

    Where no spelling ever tells the cells apart (talomme: nominative or genitive), the bare cells decide.
    """
    unique = ~readings["contested"] & ~readings["form"].duplicated(keep=False)
    totals = readings[unique].groupby("cell")["count"].sum()
    ranked = readings.assign(
        cell_total=readings["cell"].map(totals).fillna(0),
        host_total=readings["host"].map(totals).fillna(0),
    ).sort_values(["cell_total", "host_total"], ascending=False, kind="stable")
    return ranked.drop_duplicates(["lexeme", "form"])[readings.columns].sort_index()
