import subprocess
import sys
from pathlib import Path

import pytest

from boggle import Lexicon, Solver, WordListError
from boggle.lexicon import wordlist
from tests.support import ROOT


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("\ufeffDOG\r\n\r\nCat \r\ncat\r\n", []),
        ("cat\rdog", []),
        ('"cat",12\n"dog",3\n,\n', []),
        ("cat;chat\ndog;chien\n", []),
        (",cat\n,dog\n", []),
        ("pos,word\nnoun,cat\nverb,dog\n", ["pos,word"]),
        ("word,count\ncat,12\ndog,3\n", ["word,count"]),
        ("My words\n\ncat\ncat's\nx-ray\ndog\n42\n", ["my words", "cat's", "x-ray", "42"]),
        ("cat\n,pet\ndog\n", [",pet"]),
    ],
)
def test_files_as_people_save_them(write, text, left_out):
    lexicon = Lexicon.load(write(text))
    assert (list(lexicon), lexicon.left_out) == (["cat", "dog"], left_out)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\n", "no words"),
        ("1,cat\n2,dog\n", "first is '1'"),
        ("cat, dog, bird\n", "one line"),
        ("café".encode("latin-1"), "UTF-8"),
        ("cat\ndog\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_unusable_files(write, content, cause):
    with pytest.raises(WordListError, match=cause):
        Lexicon.load(write(content))


def test_missing_file_and_unknown_name(tmp_path):
    with pytest.raises(WordListError, match="cannot read"):
        Lexicon.load(tmp_path / "none.txt")
    with pytest.raises(WordListError, match="common, standard, full"):
        Lexicon.load("huge")


def test_the_limit_counts_words(write, monkeypatch):
    monkeypatch.setattr(wordlist, "MAX_WORDS", 2)
    assert len(Lexicon.load(write("cat\n\ndog\n\n"))) == 2
    with pytest.raises(WordListError, match="limit is 2"):
        Lexicon.load(write("cat\ndog\nowl\n"))


def test_bundled_lists_nest_and_keep_levels():
    common, standard, full = (Lexicon.load(name) for name in ("common", "standard", "full"))
    assert set(common) < set(standard) < set(full)
    assert {"color", "colour", "donut"} <= set(standard)
    assert (common.level("THE"), standard.level("cwm"), full.level("zzzz")) == (10, 70, None)
    assert max(map(common.level, common)) == 35


def test_an_accented_letter_is_not_the_plain_one():
    assert Solver(Lexicon(["me\u0300r", "mer"])).solve("mè/rx").words == ["mèr"]


def test_a_final_sigma_is_matched_and_kept():
    assert Solver(Lexicon(["οδος"])).solve("ΟΔ/ΟΣ").words == ["οδος"]


@pytest.mark.skipif(not Path("/usr/share/dict/scowl").exists(), reason="Debian's scowl is not installed")
def test_the_script_builds_the_bundled_list(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/build_english.py", tmp_path], check=True)
    for name in "english.txt", "english-levels.bin":
        assert (tmp_path / name).read_bytes() == (ROOT / "src/boggle/data" / name).read_bytes()
