"""Where a contest entry is given its word list."""

import os

import pytest

from boggle.teaching.grader.handouts.word_files import places_for_word_list
from boggle.teaching.grader.running.sources import find_source
from tests.teaching.grading import put


def places(folder):
    return [os.path.relpath(place, folder) for place in places_for_word_list(folder, find_source(folder))]


def test_a_script_finds_it_beside_itself(tmp_path):
    folder = put(tmp_path / "work", {"src/OnePlayer.py": "open(Path(__file__).with_name('american-english'))"})
    assert places(folder) == ["american-english", "src/american-english"]


@pytest.mark.parametrize("above", ["/home/student", "../..", "link", "link/deeper", "OnePlayer.py", "../work/link"])
def test_it_is_never_written_outside_the_workspace_or_through_a_file(tmp_path, above):
    folder = put(tmp_path / "shared/work", {"OnePlayer.py": f"open('{above}/american-english')"})
    (folder / "link").symlink_to(tmp_path)
    assert places(folder) == ["american-english"]


@pytest.mark.parametrize("path", ["american-english/american-english", "../script/american-english"])
def test_no_place_lies_under_another_file_of_the_graders(tmp_path, path):
    assert places(put(tmp_path / "work", {"OnePlayer.py": f"open('{path}')"})) == ["american-english"]
