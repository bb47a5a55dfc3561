"""What a user may choose about a run."""

from dataclasses import dataclass

from morphviz.errors import InputError

PRESETS = ("fast", "paper")
WEIGHTINGS = ("log", "raw", "equal")
LAYER_LIMITS = (2, 1000)
LARGEST_SEED = 2**32 - 1


@dataclass(frozen=True)
class Settings:
    preset: str = "fast"
    first_hidden: int = 250
    second_hidden: int = 100
    recurrent: int = 100
    learning_rate: float | None = None  # None for the preset's own
    weighting: str = "log"  # how a form's frequency sets its chance of being drawn
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in (("preset", PRESETS), ("weighting", WEIGHTINGS)):
            if getattr(self, name) not in choices:
                raise InputError(f"The {name} must be one of {', '.join(choices)}, not {getattr(self, name)!r}.")
        smallest, largest = LAYER_LIMITS
        for size in self.layers:
            if not smallest <= size <= largest:
                raise InputError(f"A layer needs {smallest} to {largest} units, not {size}.")
        if self.learning_rate is not None and not 0 < self.learning_rate <= 10:
            raise InputError(f"The learning rate must be above 0 and at most 10, not {self.learning_rate}.")
        if not 0 <= self.seed <= LARGEST_SEED:
            raise InputError(f"The seed must be from 0 to {LARGEST_SEED}, not {self.seed}.")

    @property
    def layers(self) -> tuple[int, int, int]:
        return self.first_hidden, self.second_hidden, self.recurrent
