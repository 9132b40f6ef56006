import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from boggle.definitions import define
from tests.support import ROOT


@pytest.mark.parametrize(
    ("word", "headword", "part"),
    [
        ("was", "be", "verb"),
        ("does", "do", "verb"),
        ("saw", "see", "verb"),
        ("geese", "goose", "noun"),
        ("rated", "rate", "verb"),
        ("ponies", "pony", "noun"),
        ("taller", "tall", "adjective"),
        ("news", "news", "noun"),
    ],
)
def test_inflections_are_followed(word, headword, part):
    assert define(word)[0][:2] == (headword, part)


def test_proper_names_and_false_stems_are_skipped():
    assert "department" not in str(define("does") + define("doe"))
    assert "capital" not in str(define("paris"))
    assert define("his") == define("zzzz") == []


@pytest.mark.skipif(not Path("/usr/share/wordnet").exists(), reason="Debian's wordnet-base is not installed")
def test_the_script_builds_the_bundled_definitions(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/build_definitions.py", tmp_path], check=True)
    built, bundled = (folder / "definitions.tsv.gz" for folder in (tmp_path, ROOT / "src/boggle/data"))
    assert gzip.decompress(built.read_bytes()) == gzip.decompress(bundled.read_bytes())
