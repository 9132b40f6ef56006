"""The lab's BogglePlayer: each thing that the handout says costs its own marks, and no others."""

import csv
import json

import pytest

from tests.support import boggle, shared
from tests.teaching.grading import needs_java, put, zipped
from tests.teaching.solvers import source

SEARCH = 'self.words.intersection(self.walk("", []))'
LOOP = "[word for word in sorted(self.words) if word not in self.claimed and self.{}]"
PAIRS_FIRST = """{{(a + self.faces[b])[:2] for a, near in zip(self.faces, self.near) for b in near}}
        found = [w for w in sorted(self.words) if w not in self.claimed and (w[:2] in found or not w[1:])]
        found = [word for word in found if self.{}]"""
CONSTRUCTOR = """    def __init__(self, shortest, rows, cols):
        self.shortest, self.side = shortest, rows

    def build_lexicon"""
NARROWING = """    def narrow(self, word, path, words):
        if words := [each for each in words if each.startswith(word)]:
            yield word
            for cell in self.steps(path):
                yield from self.narrow(word + self.faces[cell], [*path, cell], words)

    def walk"""
DOWN_THE_LIST = """    def descend(self):
        dead = "?"
        for word in self.ordered:
            if not word.startswith(dead):
                ends = range(1, len(word) + 1)
                dead = next((word[:end] for end in ends if not self.spell(word[:end], [])), "?")
                yield from [word] * (dead == "?")

    def walk"""
PART_TWO = {"finds-words", "every-word", "words-any-case", "words-any-dice", "minimum", "no-repeats"}
PART_TWO |= {"not-found-before", "sorted", "set-up", "finishes"}

# The changes to the right player, and the lines that it then loses.
VARIATIONS = {
    "right": ([], set()),
    "the GUI's constructor": (
        [
            *("    def build_lexicon", CONSTRUCTOR),
            *("set(words)", "{word for word in words if len(word) >= self.shortest}"),
            *("round(len(faces) ** 0.5)", "self.side"),
        ],
        set(),
    ),
    "no null": (["self.words is None or self.faces is None", "False"], {"set-up"}),
    "keeps the first lexicon": (["set(words)", "set(words) | (self.words or set())"], {"lexicon"}),
    "keeps the first prefixes": (["self.prefixes = {", "self.prefixes = vars(self).get('prefixes') or {"], {"set-up"}),
    "small letters only": (["face.lower()", "face"], {"paths-any-case", "words-any-case"}),
    "capitals only": (["face.lower()", "face.swapcase()"], {"paths-any-case", "words-any-case"}),
    "real dice only": (
        ["face.lower()", "'qu' if face[0] in 'qQ' else face[0].lower()"],
        {"paths-any-dice", "words-any-dice"},
    ),
    "a minimum of 3 or more": (["len(word) >= shortest", "len(word) >= max(3, shortest)"], {"minimum"}),
    "repeats the human's words": ([" and word not in self.claimed", ""], {"not-found-before"}),
    "remembers only the human's last word": (["self.claimed.update(", "self.claimed = set("], {"not-found-before"}),
    "finds each word only once": (
        [
            "        return sorted(",
            "        found, self.claimed = found - self.claimed, self.claimed | found\n        return sorted(",
            " and word not in self.claimed",
            "",
        ],
        {"not-found-before"},
    ),
    "isOnBoard takes the word from the lexicon": (
        ["self.claimed.update(", "self.words.difference_update("],
        {"lexicon"},
    ),
    "a minimum that is one too high": ([">= shortest", "> shortest"], {"minimum", "every-word"}),
    "unsorted": (["return sorted(", "return (lambda words: sorted(words)[::-1])("], {"sorted"}),
    "isOnBoard never backs up": (
        [
            "and (whole := self.spell(rest[len(face) :], [*path, cell])):",
            "and [whole := self.spell(rest[len(face) :], [*path, cell])]:",
        ],
        {"every-path"},
    ),
    "isOnBoard asks the lexicon": (
        ["self.spell(word, [])\n", "self.spell(word, []) if word in self.words else None\n"],
        {"every-path"},
    ),
    "reuses dice": ([" if cell not in path]", " if cell not in path[-1:]]"], {"every-path", "every-word"}),
    "never unmarks": (
        [
            *("if word in self.prefixes:", "if word in self.prefixes and not self.used.intersection(path[-1:]):"),
            *("yield word\n", "yield word\n            self.used.update(path)\n"),
            *("        found = ", "        self.used = set()\n        found = "),
        ],
        {"every-word"},
    ),
    "part 1 alone": (["self.words is None or self.faces is None", "True"], PART_TWO),
}


@pytest.fixture
def lost_by(grade, write):
    def run(*changes, flags=()):
        (marks,) = grade(write(source("lab_player.py", *changes), "a.py"), *flags).values()
        return {line["name"] for line in marks["rubric"] if not line["marks"]}, marks

    return run


@pytest.mark.parametrize(
    "name", [name if name == "right" else pytest.param(name, marks=pytest.mark.slow) for name in VARIATIONS]
)
def test_each_fault_costs_its_own_lines(lost_by, cases, name):
    put(cases, {"words.txt": "at\ncat\ncats\nact\ntact\nquit\ndog\ndogs\ngod\ngood\ntoe"})
    changes, lines = VARIATIONS[name]
    lost, marks = lost_by(*changes)
    assert (lost, marks["passed"] == marks["total"], marks["out_of"]) == (lines, not lines, 100), marks["notes"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_search_that_runs_off_the_end_of_the_lexicon_costs_the_same_with_any_seed(write, seed):
    bisecting = "if self.ordered[__import__('bisect').bisect_left(self.ordered, word)].startswith(word):"
    changes = "if word in self.prefixes:", bisecting, "set(words)", "set(words); self.ordered = sorted(words)"
    player = write(source("lab_player.py", *changes), "a.py")
    (marks,) = json.loads(boggle("grade", player, "--words", "common", "--seed", seed, "--json").stdout)["submissions"]
    assert {line["name"] for line in marks["rubric"] if not line["marks"]} == {"every-word", "finishes"}


def test_a_starter_that_is_left_as_it_was_is_not_marked_in_place_of_the_work(grade, tmp_path):
    boggle("starter", "lab", tmp_path / "ann", "--in", "python", "--words", "common")
    put(tmp_path / "ann", {"src/BogglePlayer.py": source("lab_player.py")})
    assert grade(tmp_path / "ann", "--part", 1)["ann"]["marks"] == 40


def test_work_for_another_assignment_is_pointed_out_and_kept_from_the_gradebook(cases, tmp_path):
    files = {"ann.py": "class BogglePlayer: pass", "bo.py": "class BogglePlayer: pass", "cy.py": source("princeton.py")}
    book = put(
        tmp_path,
        {"book.csv": "Student,ID,SIS Login ID,Section,Boggle (7)\nPoints Possible,,,,20\nA,1,ann,s,\nC,3,cy,s,\n"},
    )
    flags = "--cases", cases, "--gradebook", book / "book.csv", "--out", tmp_path / "out"
    result = boggle("grade", *put(tmp_path / "class", files).iterdir(), *flags)
    assert "Note: it was marked as Princeton's assignment, but most of the class handed in the lab" in result.stdout
    assert (tmp_path / "out/gradebook.csv").read_text().splitlines()[2:] == ["A,1,ann,s,0", "C,3,cy,s,"]


def test_part_one_is_marked_alone(lost_by):
    lost, marks = lost_by(*VARIATIONS["part 1 alone"][0], flags=["--part", 1])
    assert (lost, marks["marks"], marks["out_of"], marks["failed"]) == (set(), 40, 40, {})


@pytest.mark.parametrize("path", ["None", "[0, 1, 2]"])
def test_a_player_that_finds_nothing_gets_nothing(lost_by, path):
    _, marks = lost_by(SEARCH, "[]", "return path\n\n    def walk", f"return {path}\n\n    def walk")
    assert (marks["marks"], "recursive" in marks["for_a_person"][0]) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("search", "evidence"),
    [
        ("is_on_board(word)", "it calls isOnBoard"),
        ("is_on_board(print(word * 999) or word)", "it calls isOnBoard"),
        ("spell(word, [])", "stops when it finds one"),
    ],
)
def test_a_loop_over_the_dictionary_earns_nothing(lost_by, search, evidence):
    _, marks = lost_by(SEARCH, LOOP.format(search), " and word not in self.claimed)", ")")
    again = ["not-found-before"] if "is_on_board" in search else []  # which claims each word, so none is left
    assert (marks["marks"], list(marks["failed"])) == (0, [*again, "no-dictionary-loop"])
    assert ["times as long" in marks["notes"][-1], evidence in marks["notes"][-1]] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        ["if word in self.prefixes:", "if any(each.startswith(word) for each in self.words):"],
        [SEARCH, f"self.build_lexicon(self.words) or {SEARCH}"],
        ["    def walk", NARROWING, 'self.walk("", [])', 'self.narrow("", [], self.words)'],
        [
            *("    def walk", NARROWING, 'self.walk("", [])', 'self.narrow("", [], self.words)'),
            *(
                "if each.startswith(word)]:",
                "if each.startswith(word) and each not in self.done]:\n            self.done.add(word)",
            ),
            *("        found = ", "        self.done = set()\n        found = "),
        ],
        [SEARCH, PAIRS_FIRST.format("spell(word, [])")],
        [SEARCH, PAIRS_FIRST.format("is_on_board(word)"), " and word not in self.claimed)", ")"],
        [
            "    def walk",
            DOWN_THE_LIST,
            SEARCH,
            "self.descend()",
            "set(words)",
            "set(words); self.ordered = sorted(words)",
        ],
    ],
    ids=[
        "scans for a prefix",
        "builds its store late",
        "narrows a list",
        "drops what it finds",
        "pairs",
        "pairs, then isOnBoard",
        "passes over dead prefixes",
    ],
)
def test_a_search_that_prunes_is_no_loop_however_slow(lost_by, changes):
    _, marks = lost_by(*changes)
    assert (marks["marks"] > 70, "no-dictionary-loop" in marks["failed"]) == (True, False), marks["notes"]


@pytest.mark.slow
@needs_java
def test_the_sample_submissions_get_what_their_table_says(tmp_path):
    folder = shared("cases/submissions")
    with (folder / "expected.tsv").open() as file:
        expected = {row["submission"]: row["full_marks"] == "yes" for row in csv.DictReader(file, delimiter="\t")}

    def full_marks(names, *flags):
        result = boggle("grade", *(folder / name for name in names), "--words", "common", "--seed", 1, "--json", *flags)
        return {each["name"]: each["marks"] == each["out_of"] for each in json.loads(result.stdout)["submissions"]}

    command = "--size", "4x4", "--run", "python3 {submission} {board} {words}"
    assert full_marks(expected.keys() - {"four-by-four"}) | full_marks(["four-by-four"], *command) == expected
    assert full_marks(["lab-part-one"], "--part", 1) == {"lab-part-one": True}


def test_the_class_is_found_in_a_zip_beside_other_code_and_in_the_later_of_two_parts(grade, tmp_path):
    right = source("lab_player.py")
    files = {
        "zipped/BoggleGUI.py": "import tkinter",
        "parts/part1/BogglePlayer.py": "class BogglePlayer: pass",
        "parts/part2/BogglePlayer.py": right,
        "misspelt/player.py": "class Boggleplayer: pass\nclass Board: pass",
    }
    room = put(tmp_path / "class", files)
    zipped(room / "zipped/lab.zip", {"BogglePlayer.py": right})
    everyone = grade(*room.iterdir(), "--part", 1)
    assert {name: each["marks"] for name, each in everyone.items()} == {"zipped": 40, "parts": 40, "misspelt": 0}
    assert everyone["parts"]["notes"] == [
        "part2/BogglePlayer.py was marked, and not the BogglePlayer in 'part1/BogglePlayer.py'"
    ]
    assert "its files are 'player.py'" in grade(room / "misspelt")["misspelt"]["notes"][0]


@pytest.mark.slow
def test_a_player_for_4x4_alone_gets_a_b_unless_that_is_all_that_is_asked(write):
    player = write(source("lab_player.py", "round(len(faces) ** 0.5)", "4; assert len(faces) == 16"), "a.py")
    arguments = "grade", player, "--words", "common", "--seed", 1
    assert ["85 of 100" in boggle(*arguments).stdout, "100 of 100" in boggle(*arguments, "--size", "4x4").stdout] == [
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("name", "original"),
    [
        ("lab_player.py.txt", "lab_player.py"),
        ("lab_player.py-1.txt", "lab_player.py"),
        ("BogglePlayer (1).txt", "lab_player.py"),
        ("LAB.PY", "lab_player.py"),
        ("BogglePlayer.txt", "lab_player.py"),
        pytest.param("BogglePlayer.java.txt", "BogglePlayer.java", marks=[needs_java, pytest.mark.slow]),
        pytest.param("BogglePlayer.txt", "BogglePlayer.java", marks=[needs_java, pytest.mark.slow]),
    ],
)
def test_code_that_was_saved_as_text_is_marked(grade, tmp_path, name, original):
    entry = put(tmp_path / "entry", {name: source(original), "README.txt": "My class BogglePlayer { is recursive }"})
    assert grade(entry, "--part", 1)["entry"]["marks"] == 40


def test_a_copy_that_was_saved_as_text_does_not_replace_the_work(grade, tmp_path):
    entry = put(tmp_path / "entry", {"lab.py": source("lab_player.py"), "BogglePlayer.py.txt": "class BogglePlayer: 0"})
    assert grade(entry, "--part", 1)["entry"]["marks"] == 40


def test_a_draft_that_was_saved_as_text_does_not_replace_the_work_in_an_archive(grade, tmp_path):
    entry = put(tmp_path / "entry", {"BogglePlayer.txt": "class BogglePlayer:\n 0", "run.sh": "python3 src/lab.py"})
    zipped(entry / "lab.zip", {"src/lab.py": source("lab_player.py"), "README": "Mine."})
    assert grade(entry, "--part", 1)["entry"]["marks"] == 40


def test_of_two_copies_that_were_saved_as_text_the_plain_one_is_marked(grade, tmp_path):
    files = {"BogglePlayer.py.txt": source("lab_player.py"), "BogglePlayer.py-1.txt": "class BogglePlayer:\n 0"}
    marks = grade(put(tmp_path / "entry", files), "--part", 1)["entry"]
    assert (marks["marks"], "BogglePlayer-1.py" in marks["notes"][0]) == (40, True)


def test_folders_of_code_that_was_saved_as_text_are_a_class(grade, tmp_path):
    names = "amy/lab.py.txt", "ben/lab.py.txt", "cat/lab.py"
    room = put(tmp_path / "class", dict.fromkeys(names, source("lab_player.py")))
    assert {name: each["marks"] for name, each in grade(room, "--part", 1).items()} == {"amy": 40, "ben": 40, "cat": 40}
