"""A visitor's file, how they chose to read it, and what came of that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from morphviz.corpus.readers import Loaded, Sheet, build_corpus
from morphviz.errors import InputError


@dataclass
class Upload:
    """Making one builds its corpus. If that fails, the file is kept so that the choices can be mended."""

    sheet: Sheet
    size: int  # of the file, in bytes
    language: str = "generic"
    columns: Mapping[str, str] = field(default_factory=dict)  # empty unless the visitor changed one
    part_of_speech: str | None = None
    vectors: bytes | None = None
    loaded: Loaded | None = field(init=False, default=None)
    serial: int = field(init=False, default_factory=count().__next__)  # tells its controls from the last upload's
    problem: str = field(init=False, default="")

    def __post_init__(self) -> None:
        try:
            self.loaded = build_corpus(self.sheet, self.language, self.columns, self.part_of_speech, self.vectors)
        except InputError as error:
            self.problem = str(error)

    @property
    def nbytes(self) -> int:
        return self.size + len(self.vectors or b"")
