"""The wheel and the sdist in the working folder, and what a build says when a tool is missing."""

import csv
import hashlib
import os
import subprocess
import sys
import sysconfig
import tarfile
import unittest
import zipfile
from base64 import urlsafe_b64decode
from pathlib import Path

BACKEND = Path(__file__).parents[2] / "src" / "python"


class Archives(unittest.TestCase):
    def setUp(self):
        (self.path,) = Path().glob("*.whl")
        with zipfile.ZipFile(self.path) as wheel:
            self.files = {name: wheel.read(name) for name in wheel.namelist()}
        self.stem = self.path.name.partition("-py3")[0]
        self.info = f"{self.stem}.dist-info"

    def test_the_record_has_the_hash_and_size_of_every_file(self):
        *rows, last = csv.reader(self.files.pop(f"{self.info}/RECORD").decode().splitlines())
        self.assertEqual(last, [f"{self.info}/RECORD", "", ""])
        self.assertCountEqual([row[0] for row in rows], self.files)
        for name, digest, size in rows:
            stated = urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
            self.assertEqual(stated, hashlib.sha256(self.files[name]).digest())
            self.assertEqual(int(size), len(self.files[name]))

    def test_the_wheel_claims_only_this_platform(self):
        tag = "py3-none-" + sysconfig.get_platform().replace("-", "_")
        self.assertEqual(self.path.name, f"{self.stem}-{tag}.whl")
        self.assertIn(f"Tag: {tag}\n", self.files[f"{self.info}/WHEEL"].decode())

    def test_the_sdist_has_the_same_metadata(self):
        with tarfile.open(f"{self.stem}.tar.gz") as sdist:
            metadata = sdist.extractfile(f"{self.stem}/PKG-INFO").read()
        self.assertEqual(metadata, self.files[f"{self.info}/METADATA"])

    def test_the_sdist_has_the_changelog(self):
        with tarfile.open(f"{self.stem}.tar.gz") as sdist:
            self.assertIn(f"{self.stem}/CHANGELOG.md", sdist.getnames())


class MissingTools(unittest.TestCase):
    def assert_build_says(self, words, **environment):
        build = subprocess.run(
            [sys.executable, "-c", "import backend; backend.build_wheel('.')"],
            env={**os.environ, "PYTHONPATH": str(BACKEND), **environment},
            capture_output=True,
            text=True,
        )
        self.assertEqual(build.returncode, 1)
        self.assertIn(words, build.stderr)
        self.assertNotIn("Traceback", build.stderr)

    def test_a_build_without_cmake_says_so(self):
        self.assert_build_says("cmake is not on PATH", PATH="")

    def test_a_build_without_a_compiler_names_those_that_serve(self):
        self.assert_build_says("GCC or Clang", CC="no-such-compiler")
