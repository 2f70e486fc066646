"""Watching a training run."""


def progress(k: int, log_p: float) -> None:
    """Keep one line up to date, in a terminal or a notebook. Pass it as `on_iteration=`.

    The line is left open, so call `print()` before you print anything else.
    """
    print(f"\rk = {k:<5} log P = {log_p:<z16.4f}", end="")
