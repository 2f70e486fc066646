"""The library's one error."""


class HMMError(ValueError):
    """Bad input. The message names the argument, the place, the value and the cure."""
