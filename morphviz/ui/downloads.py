"""Buttons that download a table."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from morphviz.corpus.writers import to_csv, to_xlsx


def table_downloads(what: str, name: str, table: Callable[[], pd.DataFrame]) -> None:
    """`table` is called at the click, where it cannot see the session: it must close over what it needs."""
    with st.container(horizontal=True):
        for kind, suffix, write in (("CSV", "csv", to_csv), ("Excel", "xlsx", to_xlsx)):
            st.download_button(
                f"{what} as {kind}",
                partial(_file, write, table),
                f"{name}.{suffix}",
                icon=":material/download:",
                on_click="ignore",
            )


def _file(write: Callable[[pd.DataFrame], bytes], table: Callable[[], pd.DataFrame]) -> bytes:
    return write(table())
