"""Worksheets and the command line, run as a student runs them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hmm_lesson.classroom import LAIN, Problem, exercise, worksheet
from tests.support import ROOT, Case, M, python


class Worksheets(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def mark(self, text, **saving):
        (self.folder / "sheet.txt").write_text(text, **{"encoding": "utf-8"} | saving)
        result = python("-m", "doctest", "sheet.txt", cwd=self.folder)
        self.assertEqual(bool(result.returncode), bool(result.stdout), result.stderr)
        return result.stdout

    def command(self, *arguments):
        return python("-m", "hmm_lesson", *arguments, cwd=self.folder)

    def test_a_key_is_silent_as_windows_saves_it(self):
        key = worksheet(exercise(3, N=3, M=2, T=4), solved=True, lang="es")
        self.assertEqual(
            self.mark(key.replace('"0.', '"0,'), encoding="utf-8-sig", newline="\r\n"), ""
        )

    def test_blanks_fail(self):
        self.assertIn("Blanks still to fill in: 46", self.mark(worksheet(LAIN)))
        one_left = worksheet(LAIN, solved=True).replace('"0.10007"', '""')
        self.assertIn("Blanks still to fill in: 1.", self.mark(one_left))

    def test_a_mistake_gets_its_diagnosis(self):
        key = worksheet(LAIN, solved=True)
        self.assertIn("A transposed", self.mark(key.replace('"0.041"', '"0,0402"')))
        self.assertIn("decimal comma in quotes", self.mark(key.replace('"0.041"', "0,41")))

    def test_labels_stay_text(self):
        states = ["\n>>> 1 / 0\n", "# doctest: +SKIP"]
        problem = Problem([0, 2], *M, states, ["'\"\\", "doctest: +SKIP", "\r\u2028<s>"])
        self.assertEqual(self.mark(worksheet(problem, solved=True)), "")
        self.assertNotIn("Exception", self.mark(worksheet(problem)))

    def test_one_observation(self):
        self.assertEqual(self.mark(worksheet(Problem([2], *M), solved=True)), "")

    def test_stored_worksheets_still_pass(self):
        stored = list((ROOT / "tests/worksheets").glob("*.txt"))
        self.assertTrue(stored)
        for file in stored:
            self.assertEqual(self.mark(file.read_text(encoding="utf-8")), "")

    def test_the_shipped_worksheets_are_current(self):
        for lang in "en", "es":
            shipped = (ROOT / f"examples/worksheet-lain-{lang}.txt").read_text(encoding="utf-8")
            self.assertEqual(shipped, worksheet(LAIN, lang=lang))

    def test_the_command_prints_a_solution(self):
        self.assertIn("0.10007", self.command().stdout)
        self.assertIn("El problema", self.command("--lang", "es", "--seed", "5").stdout)

    def test_the_command_never_overwrites(self):
        self.command("worksheet", "--seed", "5", "--solved", "mine.txt")
        written = self.folder / "mine.txt"
        self.assertEqual(written.read_text(encoding="utf-8"), worksheet(exercise(5), solved=True))
        written.write_text("my answers")
        again = self.command("worksheet", "mine.txt")
        self.assertEqual((again.returncode, written.read_text()), (1, "my answers"))
        self.assertIn("already exists", again.stderr)
