"""English and Spanish. Each sentence stands beside its translation, where it is used."""

from collections.abc import Callable

from hmm_lesson.errors import HMMError

type Say = Callable[[str, str], str]


def speaker(lang: str) -> Say:
    """Return a function that picks the English or the Spanish.

    >>> say = speaker("es")
    >>> say("state", "estado")
    'estado'
    """
    if lang not in ("en", "es"):
        raise HMMError(f'lang is {lang!r:.60}; give "en" for English or "es" for Spanish')
    return lambda english, spanish: english if lang == "en" else spanish
