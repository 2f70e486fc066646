"""The applications, on small inputs whose truth is known."""

import contextlib
import io
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from examples import cipher, copy_number, genome, speech, vowels
from tests.support import Case, python


class Examples(Case):
    def setUp(self):
        self.out = self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.file = Path(self.enterContext(TemporaryDirectory())) / "input"

    def test_vowels_of_a_language_of_syllables(self):
        rng = Random(1)
        text = "".join(rng.choice("BKLMT") + rng.choice("aéo") for _ in range(200))
        self.file.write_text(text, encoding="utf-8-sig")
        printed = python("-m", "examples.vowels", self.file).stdout
        self.assertIn("favours: a e o\n", printed)
        self.assertIn("favours: b k l m t\n", printed)

    def test_unreadable_files_get_a_message(self):
        for script in "examples.vowels", "examples.genome":
            for content, message in (b"\xff\xfea\0", "not UTF-8"), (b"", "error: the"):
                self.file.write_bytes(content)
                self.assertIn(message, python("-m", script, self.file).stderr)

    def test_the_default_text_is_english(self):
        self.assertIn(" the ", vowels.read_letters(None)[:1000])

    def test_the_cipher_is_mostly_broken(self):
        self.assertGreater(cipher.run(600), 0.7)

    def test_fasta_as_people_save_it(self):
        dna = "ATTA" * 50 + "NNNN" + "gccg" * 50
        self.file.write_text(
            f">one\n{dna[:99]}\n{dna[99:]}\n\n>gap\nNN\n>two\n{'GC' * 40}",
            "utf-8-sig",
            newline="\r\n",
        )
        printed = " ".join(python("-m", "examples.genome", self.file).stdout.split())
        self.assertIn("one 0 to 200 state 0, GC 0% 204 to 404 state 1, GC 100%", printed)
        self.assertIn("gap: no known bases two 0 to 80 state 1", printed)
        with self.refuses("line 2 holds 'E'"):
            genome.read_fasta([">protein", "MEEP"])

    def test_the_simulated_genome(self):
        dna, truth = genome.simulate()
        _, (path,) = genome.run([("simulated", dna)])
        self.assertGreater(sum(a == b for a, b in zip(path, truth)) / len(truth), 0.95)

    def test_copy_number(self):
        self.assertGreater(copy_number.run()[1], 0.97)

    def test_speech(self):
        models, accuracy = speech.run(held_out=15)
        self.assertGreater(accuracy, 0.8)
        self.assertEqual([row[0] for row in models["cat"].A[1:]], [0, 0, 0])
