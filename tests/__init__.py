"""Run them all with `python -m unittest`."""
