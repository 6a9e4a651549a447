"""Has another program, jsonschema, read the schemas, and holds its verdicts against those of `twoshot check`."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
TWOSHOT = sys.argv.pop(1)
SCHEMAS = {schema["title"]: schema
           for schema in (json.loads(file.read_bytes()) for file in ROOT.glob("resources/schemas/*.json"))}


def complaints(asset):
    return [error.message for error in Draft7Validator(SCHEMAS[asset["format"]]).iter_errors(asset)]


class SchemasTest(unittest.TestCase):
    def test_each_is_a_schema(self):
        self.assertEqual(len(SCHEMAS), 6)
        for schema in SCHEMAS.values():
            Draft7Validator.check_schema(schema)

    def test_saved_files_fit(self):
        files = [*ROOT.glob("resources/starter/**/*.json"), *ROOT.glob("tests/data/version-1/*.json")]
        self.assertGreater(len(files), 60)
        for file in files:
            self.assertEqual(complaints(json.loads(file.read_bytes())), [], file)

    def test_both_find_the_same_faults(self):
        for kind, members, is_wrong in [
            ("lockon", {"$schema": "lockon.schema.json", "limits": {"comeRound": 85}}, False),
            ("lockon", {"limits": {"comeRound": 85.5}}, True),
            ("lockon", {"limits": {"comeRuond": 3}}, True),
            ("lockon", {"camera": {"armLength": None}}, False),
            ("lockon", {"twoShot": {"playerSpot": [0, 0, 0]}}, True),
            ("rig", {"view": "sideways"}, True),
            ("rig", {"states": [{"requiredTags": [3]}]}, True),
            ("rig", {"version": 2}, True),
            ("shot", {"keys": [{"position": [0, 0, 2e8]}]}, True),
            ("fight", {"actors": [{"id": "player"}], "duration": 3601}, True),
        ]:
            asset = {"format": f"twoshot.{kind}", "version": 1, **members}
            with self.subTest(asset), tempfile.TemporaryDirectory() as folder:
                file = Path(folder, f"a.{kind}.json")
                file.write_text(json.dumps(asset))
                said = subprocess.run([TWOSHOT, "check", file], capture_output=True, text=True, check=False).stderr
                self.assertEqual((bool(complaints(asset)), f"{file.name}: /" in said), (is_wrong, is_wrong), said)


if __name__ == "__main__":
    unittest.main()
