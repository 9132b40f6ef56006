"""Where a contest entry is given its word list."""

import os

import pytest

from boggle.teaching.grader.handouts.word_files import word_files
from boggle.teaching.grader.running.sources import find_source
from tests.teaching.grading import put


def places(folder):
    return [os.path.relpath(file.path, folder) for file in word_files(folder, find_source(folder))]


def test_a_script_finds_it_beside_itself(tmp_path):
    folder = put(tmp_path / "work", {"src/OnePlayer.py": "open(Path(__file__).with_name('american-english'))"})
    assert places(folder) == ["american-english", "src/american-english"]


@pytest.mark.parametrize("above", ["../..", "link", "link/deeper", "OnePlayer.py", "../work/link"])
def test_it_is_never_written_outside_the_workspace_or_through_a_file(tmp_path, above):
    folder = put(tmp_path / "shared/work", {"OnePlayer.py": f"open('{above}/american-english')"})
    (folder / "link").symlink_to(tmp_path)
    assert places(folder) == ["american-english"]


@pytest.mark.parametrize("path", ["american-english/american-english", "../script/american-english"])
def test_no_place_lies_under_another_file_of_the_graders(tmp_path, path):
    assert places(put(tmp_path / "work", {"OnePlayer.py": f"open('{path}')"})) == ["american-english"]


def test_a_file_of_the_entrys_own_making_is_left_to_it(tmp_path):
    assert places(put(tmp_path / "work", {"OnePlayer.py": "open('sorted-american-english')"})) == ["american-english"]


def test_a_path_from_the_scripts_folder(tmp_path):
    folder = put(tmp_path / "work", {"src/OnePlayer.py": "open(dirname(__file__) + '/data/american-english')"})
    assert "src/data/american-english" in places(folder)


def test_an_absolute_path_is_not_written_to(tmp_path):
    folder = put(tmp_path / "work", {"OnePlayer.py": f"open('{tmp_path}/american-english')"})
    assert not any(place.startswith("..") for place in places(folder))


def test_a_copy_that_the_student_prepared_keeps_its_form_but_the_handouts_file_does_not(tmp_path):
    copies = dict.fromkeys(["american-english", "data/american-english"], "ANT\nBEE\n")
    folder = put(tmp_path / "work", {"OnePlayer.py": ""} | copies)
    files = word_files(folder, find_source(folder))
    assert [file.holding(["dog", "cat"]) for file in files] == [["dog", "cat"], ["CAT", "DOG"]]
