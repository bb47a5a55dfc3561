"""The error that users are meant to read."""


class InputError(ValueError):
    """Bad input. The message names the cause, and is shown without a traceback."""
