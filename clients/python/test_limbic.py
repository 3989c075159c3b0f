"""Tests of the client, against the `limbic` that is on the PATH."""

import tempfile
import unittest
from pathlib import Path

import limbic
from limbic import Limbic, LimbicError


class ClientTest(unittest.TestCase):
    def setUp(self) -> None:
        self.office = Limbic("office", seed=3)
        self.addCleanup(self.office.close)

    def test_a_controlled_agent_does_what_it_is_told(self) -> None:
        self.office.control("Ada")
        self.office.do({"say": "Grüß dich 😀"}, agent="Ada")
        ran = self.office.run(0.5, kinds=["say"])
        self.assertEqual(ran["time"], 0.5)
        self.assertIn("Grüß dich 😀", [entry["text"] for entry in ran["journal"]])
        self.assertEqual(self.office.eval("self.name", "Ada"), "Ada")
        self.office.release("Ada")
        self.office.run(30)
        self.assertIn("Ada", self.office.why("Ada", not_="Argue")["headline"])

    def test_a_refusal_has_its_kind_and_the_server_goes_on(self) -> None:
        with self.assertRaisesRegex(LimbicError, "Ada") as unknown:
            self.office.control("Adda")
        with self.assertRaises(LimbicError) as refused:
            self.office.walk("Ada", 0, 0)
        with self.assertRaises(LimbicError) as mistake:
            self.office.eval("1 +")
        codes = [caught.exception.code for caught in (unknown, refused, mistake)]
        self.assertEqual(codes, [limbic.UNKNOWN, limbic.REFUSED, limbic.MISTAKE])
        self.assertEqual(mistake.exception.problems[0]["line"], 1)
        self.assertEqual(self.office.eval("1 + 1"), 2)

    def test_a_save_goes_on_as_the_run_does(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "a save.limbic")
            self.office.run(10)
            self.office.save(file)
            with Limbic(load=file) as loaded:
                loaded.run(10)
                self.office.run(10)
                self.assertEqual(loaded.report()["hash"], self.office.report()["hash"])

    def test_a_scenario_that_cannot_load_fails_at_once(self) -> None:
        with self.assertRaisesRegex(ConnectionError, "status 1"):
            Limbic("--no-such-scenario")
