"""What the contest asks of an entry. It is judged on OnePlayer, since the handout lets a student change all else."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, count, islice, product
from pathlib import Path
from random import Random
from string import ascii_lowercase

from boggle.board import Board
from boggle.board.faces import QU
from boggle.compat.contest import roll
from boggle.compat.java_random import JavaRandom
from boggle.teaching.cases import Case
from boggle.teaching.grader.handouts.classes import ClassProgram, outcome_of
from boggle.teaching.grader.handouts.word_files import ListCopy, word_files
from boggle.teaching.grader.handouts.word_stores import javas_collection, stores_in
from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.programs import Check, Outcome, lines_in
from boggle.teaching.grader.running.sources import Source, text_of
from boggle.teaching.reference_solver import ReferenceSolver

_BOARDS = 10
LONGEST_ASKED = 8  # the handout lets a program assume that no word is longer
_HANDOUTS_WORDS = 64_117  # and it suggests a table that is sized for them
_STARTERS_README = "# The Boggle speed contest"
_FEWEST_ALONE = 5  # words, each on its own line, that show that it prints as the handout does
_TOTALS = re.compile(r"[\d.,E-]+ (points|seconds)")
# So many words in order stall a plain tree that never prunes, and are nothing to any other search.
_SORTED_IN_JAVA, _SORTED_IN_PYTHON = 6000, 800


class ContestEntry(ClassProgram):
    """It rolls its own dice from a seed, so it is marked on the board that it shows."""

    can_shrink = False

    @cached_property
    def _seeds(self) -> dict[str, int]:
        """Each case's. With the handout's dice, half of them have a word through the Qu."""
        chance = Random(self.case_set.seed)
        seeds = [chance.randrange(10**6) for _ in range(300)]
        qu_words = ReferenceSolver([word for word in self.word_list() if QU in word and self.is_judged(word)], 1)
        boards = ((seed, roll(JavaRandom(seed))) for seed in seeds)
        with_qu = islice((seed for seed, board in boards if qu_words.answers(board)), _BOARDS // 2)
        return {f"seed-{seed}": seed for seed in list(dict.fromkeys([*with_qu, *seeds]))[:_BOARDS]}

    @cached_property
    def _word_files(self) -> list[ListCopy]:
        return word_files(self._fresh_folder(), self._source)

    def _lists_of(self, words: list[str]) -> dict[str, list[str]]:
        return {str(file.path): file.holding(words) for file in self._word_files}

    def cases(self) -> list[Case]:
        return [Case(name, roll(JavaRandom(seed))) for name, seed in self._seeds.items()]

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        outcome = self._play(case, self._shuffled_words, self._limit(is_long=True))
        if outcome.case.board != case.board and not self.notes:
            self.notes.append("it does not roll the handout's board for a seed, so its times are not like the others'")
        return outcome

    def _play(self, case: Case, words: list[str], seconds: float) -> Outcome:
        seed, lists = self._seeds[case.name], self._lists_of(words)
        if self._source.class_name == "Board":  # do what the handout's OnePlayer would
            ran, replies = self.ask([f"roll {seed}", "call allWords"], lists, seconds)
            shown = replies and _board_in(" ".join(replies[0]))
            return outcome_of(Case(case.name, shown or case.board), ran, replies)
        ran = self._run([*self._built.program, str(seed)], self._files_of(lists), seconds)
        shown, rows = _board_among(list(islice(lines_in(ran.output), 1000)))
        case = Case(case.name, shown or case.board)

        def lines() -> Iterator[str]:
            return (line for number, line in enumerate(lines_in(ran.output)) if number not in rows and _says_more(line))

        outcome = Outcome.of(case, ran, lines())
        if len(outcome.words) >= _FEWEST_ALONE:
            return outcome
        # Its words may be several to a line, or have their points beside them. Any in capitals stand out from the rest.
        found = Outcome.of(case, ran, (word[0] for line in lines() for word in re.finditer(r"\b[A-Z]+\b", line)))
        if len(found.words) < _FEWEST_ALONE:
            found = Outcome.of(case, ran, (word[0] for line in lines() for word in re.finditer(r"\b[a-z]+\b", line)))
        return found if len(found.words) >= _FEWEST_ALONE else outcome

    def word_list(self) -> list[str]:
        return sorted(self._shuffled_words)

    def is_judged(self, word: str) -> bool:
        """The handout does not ask to leave out short words. And an entry may have the whole list built in."""
        return self.case_set.rules.min_length <= len(word) <= LONGEST_ASKED and word not in self._words_left_out

    def to_copy(self, case: Case) -> str:
        start = "java OnePlayer" if self.is_java else f"python3 {self._source.file}"
        return f"{start} {self._seeds[case.name]}"

    @cached_property
    def _shuffled_words(self) -> list[str]:
        """In order, they would turn the plain tree of the handout's first step into a list."""
        words = self.case_set.all_words
        return Random(0).sample(words, min(len(words), _HANDOUTS_WORDS))

    @cached_property
    def _words_left_out(self) -> set[str]:
        return set(self.case_set.all_words).difference(self._shuffled_words)

    def word_checks(self) -> list[Check]:
        return [
            Check("word-store", "word-store", self._store_methods),
            Check("own-store", "own-store", lambda: _borrowed_store(self._fresh_folder(), self._source)),
            Check("faster-than-a-tree", "faster", self._second_step),
        ]

    def _fresh_folder(self) -> Path:
        self._workspace.refresh()  # a program could have rewritten its own source
        return self._workspace.folder

    def _store_methods(self) -> str | None:
        stores = [store for store in stores_in(self._fresh_folder(), self._source) if store.has_handouts_methods]
        failures, wrong_answers = [], []
        was_cut_short = self.was_cut_short
        # A trie may hold capitals only, or small letters only, so either will do.
        for store, case in product(stores[:3], (str.lower, str.upper)):
            added = case("cats cat dog cat ant zebra").split()
            probes = [*added, *case("ca dogs bee").split()]
            calls = [*(f"call insert {word}" for word in added), *(f"call find {word}" for word in probes)]
            script = [f"store {store.name}", *calls, "call traverse"]
            ran, replies = self.ask(script, self._lists_of(added))
            if not replies:
                continue  # only the student knows how to make one
            if ran.failure:
                failures.append(ran.failure)
            elif problem := _store_problem(added, probes, replies[1 + len(added) :]):
                wrong_answers.append(problem)
            else:
                self.was_cut_short = was_cut_short  # a failure in the other case of letters was no accident
                return None
        problems = wrong_answers or failures  # a failure may show only that it does not take that case
        if not problems:
            self.notes.append("it has no store with insert, find and traverse, so only OnePlayer was tried")
        return problems[0] if problems else None

    def _second_step(self) -> str | None:
        """The difference is many times over, so the machine's speed decides nothing."""
        case, limit = self.cases()[0], self._limit(is_long=True)
        size = _SORTED_IN_JAVA if self.is_java else _SORTED_IN_PYTHON
        made_up = ("".join(Random(number).choices(ascii_lowercase, k=6)) for number in count())
        words = list(dict.fromkeys(islice(chain(self._shuffled_words, made_up), size)))
        shuffled = self._play(case, words, limit)
        if shuffled.ending != "finished":
            return f"it could not be compared with a plain tree, since with a list of {size:,} words {shuffled.failure}"
        if self._play(case, sorted(words), min(3 * shuffled.seconds + 2, limit)).ending == "finished":
            return None
        return f"it behaves as Step 1's plain tree with no pruning does: a list of {size:,} words in order stalls it"


def remarks_on(folder: Path, source: Source) -> Iterator[str]:
    """What a teacher should know of the files, whether or not they build."""
    if source.class_name == "Board":
        yield "it has no OnePlayer, so its Board was called as the handout's OnePlayer calls it"
    if not any(map(_is_own_readme, files_in(folder))):
        yield "it has no README.txt, which the handout asks for"
    if used := _borrowed_store(folder, source):
        yield used
    elif used := javas_collection(folder, source):
        yield f"it uses Java's own {used}; a person should see whether that does the store's job"


def _is_own_readme(file: Path) -> bool:
    text = text_of(file).strip() if "readme" in file.name.lower() else ""
    return bool(text) and not text.startswith(_STARTERS_README)


def _borrowed_store(folder: Path, source: Source) -> str | None:
    stores = stores_in(folder, source)
    rule = "the handout asks for a store that the student has programmed"
    for store in stores:
        if store.wraps:
            whose = "Java's" if source.is_java else "Python's"
            return f"its store {re.split('[.:]', store.name)[-1]} keeps its words in {whose} own {store.wraps}; {rule}"
    used = None if stores else javas_collection(folder, source)
    return used and f"it has no store, and uses Java's own {used}; {rule}"


def _store_problem(added: list[str], probes: list[str], replies: list[list[str]]) -> str | None:
    *found, traversed = ([part.lower()[:40] for part in reply] for reply in replies)
    context = f"after inserting {', '.join(added)}"
    for word, reply in zip(probes, found, strict=True):
        if reply != [str(word in added).lower()]:
            return f'{context}, find("{word}") gave {" ".join(reply[:5])}'
    is_right = sorted(traversed) == sorted({word.lower() for word in added})
    return None if is_right else f"{context}, traverse gave {', '.join(traversed[:12])}"


def _says_more(line: str) -> bool:
    """Whether it is neither the edge of the board nor one of the handout's totals."""
    return any(map(str.isalnum, line)) and not _TOTALS.fullmatch(line.strip())


def _board_among(lines: list[str]) -> tuple[Board | None, list[int]]:
    """The first five lines in a row that show a board, and their numbers."""
    lettered = [number for number, line in enumerate(lines) if re.search("[A-Za-z]", line)]
    for start in range(len(lettered) - 4):
        numbers = lettered[start : start + 5]
        rows = [lines[number] for number in numbers]
        could_be_words = start and all(row.strip().isalpha() for row in rows)
        if not could_be_words and all(_dice_in(row, 5) for row in rows) and (board := _board_in(" ".join(rows))):
            return board, numbers
    return None, []


def _board_in(text: str) -> Board | None:
    faces = _dice_in(text, 25)
    return Board.from_faces(faces, 5) if faces else None


def _dice_in(text: str, count: int) -> list[str]:
    """The faces, if it shows so many, with the Qu face as Qu or as Q."""
    for die in "Qu|[A-Za-z]", "[Qq][Uu]|[A-Za-z]":
        faces = [QU if face[0] in "Qq" else face.lower() for face in re.findall(die, text[:1000])]
        if len(faces) == count:
            return faces
    return []
