"""The game for piped input: words in, verdicts out, and an empty line or the end of the input hands over."""

import queue
import threading
from collections.abc import Iterator

from boggle.display import wrap_words
from boggle.errors import BoggleError
from boggle.game import Round
from boggle.game.duel import COMPUTER, YOU, shared_word_rule
from boggle.terminal import wording
from boggle.text import STANDARD_INPUT, open_text, split_fields

_LONGEST_LINE = 100_000


def play(round_: Round) -> None:
    limit = round_.clock.limit
    print(f"{round_.puzzle.board.to_grid()}\n\n{wording.rules_text(round_)}. {shared_word_rule(round_)}")
    print(f"{f'You have {wording.clock_text(limit)}. ' if limit else ''}An empty line hands over.\n", flush=True)
    round_.clock.start()
    for line in _lines_in_time(round_):
        for word in filter(None, split_fields(line)):
            print(wording.verdict_text(round_.enter(YOU, word), round_), flush=True)
    if round_.clock.expired:
        print("Time is up.")
    round_.finish()

    computer = next(standing for standing in round_.standings() if standing.name == COMPUTER)
    print("\nThe computer's words:", *wrap_words(sorted(answer.word for answer in computer.words)), sep="\n")
    print("", *wording.missed_lines(round_, 80), "", *wording.score_lines(round_), sep="\n")


def _lines_in_time(round_: Round) -> Iterator[str]:
    """A thread does the reading, so that the clock can end the round while no input comes."""
    lines: queue.Queue[str | BoggleError] = queue.Queue(maxsize=1)

    def read() -> None:
        try:
            with open_text(STANDARD_INPUT, BoggleError) as file:
                while (line := file.readline(_LONGEST_LINE)).strip():
                    lines.put(line)
            lines.put("")
        except BoggleError as error:
            lines.put(error)

    threading.Thread(target=read, daemon=True).start()
    while not round_.over:
        try:
            line = lines.get(timeout=round_.clock.remaining)
        except queue.Empty:
            continue
        if isinstance(line, BoggleError):
            raise line
        if not line:
            return
        yield line
