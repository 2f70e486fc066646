"""From letters, words or any labels to the symbols 0 to M-1."""

from collections import Counter
from collections.abc import Hashable, Iterable
from contextlib import suppress
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.validation.basics import check_list


def encode[Label: Hashable](
    items: Iterable[Label], symbols: Iterable[Label] | None = None
) -> tuple[list[int], list[Label]]:
    """Number the items. Return O, and the labels in order: `symbols[O[t]]` is item t.

    >>> encode("banana")
    ([1, 0, 2, 0, 2, 0], ['a', 'b', 'n'])

    Give `symbols` to choose the order, or to encode a second sequence as you did the first:

    >>> encode(["sun", "rain", "rain"], symbols=["sun", "rain", "snow"])
    ([0, 1, 1], ['sun', 'rain', 'snow'])
    """
    items = check_labels("items", items)
    if symbols is None:
        labels: list[Any] = list(dict.fromkeys(items))
        with suppress(TypeError):  # labels with no order stay as they first appear
            labels = sorted(labels)
    else:
        labels = check_labels("symbols", symbols)
    number = {label: k for k, label in enumerate(labels)}
    if len(number) < len(labels):
        raise HMMError(f"symbols repeats {Counter(labels).most_common()[0][0]!r}; list each once")
    for t, item in enumerate(items):
        if item not in number:
            raise HMMError(f"items[{t}] is {item!r:.60}, which is not in symbols; add it there")
    return [number[item] for item in items], labels


def check_labels(name: str, labels: Any) -> list[Any]:
    """Accept a string, or a list of labels that can be looked up."""
    items = check_list(name, iter(labels) if isinstance(labels, str) else labels)
    try:
        set(items)
    except TypeError as error:
        raise HMMError(f"{name} must be one flat sequence of labels: {error}") from None
    return items
