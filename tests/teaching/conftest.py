import json

import pytest

from tests.support import boggle
from tests.teaching.grading import BOARDS, WORDS, put


@pytest.fixture
def cases(tmp_path):
    folder = tmp_path / "cases"
    files = {f"boards/{name}.txt": board for name, board in BOARDS.items()} | {
        "before/plain.txt": "d o\ng s",
        "words.txt": WORDS.replace(" ", "\n"),
        "cases.json": '{"version": 1, "rules": "classic", "min_length": 3, "seed": 1}',
    }
    return put(folder, files)


@pytest.fixture
def grade(cases):
    def run(*arguments, **options):
        result = boggle("grade", "--cases", cases, "--json", *arguments, **options)
        assert result.returncode == 0, result.stderr
        return {each["name"]: each for each in json.loads(result.stdout)["submissions"]}

    return run
