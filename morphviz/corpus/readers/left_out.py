"""A tally of the rows that did not reach the corpus."""

from collections.abc import Sequence

import pandas as pd

LINES_NAMED = 5


class LeftOut:
    def __init__(self, earlier: pd.DataFrame | None = None) -> None:
        self._entries = [] if earlier is None else list(earlier.itertuples(index=False, name=None))

    def add(self, reason: str, lines: "Sequence[int] | pd.Index[int]") -> None:
        if len(lines):
            distinct = pd.Index(lines).unique().sort_values()
            named = ", ".join(map(str, distinct[:LINES_NAMED])) + (", …" if len(distinct) > LINES_NAMED else "")
            self._entries.append((reason, len(lines), named))

    def drop(self, rows: pd.DataFrame, unwanted: "pd.Series[bool]", reason: str) -> pd.DataFrame:
        """The other rows. `rows` is indexed by line number."""
        mask = unwanted.to_numpy(dtype=bool)
        self.add(reason, rows.index[mask])
        return rows[~mask] if mask.any() else rows

    def table(self) -> pd.DataFrame:
        table = pd.DataFrame(self._entries, columns=["reason", "rows", "lines"])
        return table.astype({"reason": "str", "rows": int, "lines": "str"})
