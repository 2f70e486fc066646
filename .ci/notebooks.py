"""Run the notebooks. With --save, store their new outputs."""

import sys
from pathlib import Path
from time import perf_counter

import nbformat
from nbclient import NotebookClient

for file in sorted((Path(__file__).parents[1] / "examples").glob("*.ipynb")):
    start, notebook = perf_counter(), nbformat.read(file, as_version=4)
    folder = {"metadata": {"path": file.parent}}
    NotebookClient(notebook, resources=folder, coalesce_streams=True, record_timing=False).execute()
    print(f"{file.name} ran in {perf_counter() - start:.0f} s")
    if "--save" in sys.argv:
        nbformat.write(notebook, file)
