"""Every doctest: in the library, the examples, the README and docs/."""

import doctest
import importlib
import pkgutil

import examples
import hmm_lesson
from tests.support import ROOT, Case, python

MODULES = [
    module.name
    for package in (hmm_lesson, examples)
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + ".")
    if module.name != "examples.benchmark"  # it imports the peers
]


def load_tests(loader, tests, pattern):
    for name in MODULES:
        tests.addTests(doctest.DocTestSuite(importlib.import_module(name)))
    for page in ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")):
        if ">>>" in page.read_text(encoding="utf-8"):
            tests.addTests(doctest.DocFileSuite(str(page), module_relative=False))
    return tests


class DoctestsReallyRun(Case):
    def test_each_algorithm_has_one(self):
        for name in hmm_lesson.__all__:
            if name.islower():
                self.assertIn(">>>", getattr(hmm_lesson, name).__doc__, name)

    def test_lain_runs_from_the_command_line(self):
        printed = python("-m", "doctest", "-v", "hmm_lesson/lain.py").stdout
        self.assertRegex(printed, r"\n\d\d passed\.\nTest passed\.")
