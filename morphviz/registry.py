"""Registries hold import strings, so that nothing is loaded before it is needed."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

from morphviz.errors import InputError


def look_up(registry: Mapping[str, str], name: str, kind: str) -> Any:
    """Import what `name` stands for."""
    if name not in registry:
        raise InputError(f"There is no {kind} called {name!r}. Choose from {', '.join(registry)}.")
    return resolve_name(registry[name])
