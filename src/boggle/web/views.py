"""The game core's objects as API replies."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from boggle.board import Board
from boggle.game import Answer, Clock, Entry, Puzzle, Round, Standing
from boggle.web.models import BoardView, ClockView, EntryView, PlayerView, SolutionView, WordView


def board_view(board: Board) -> BoardView:
    language = board.language
    labels = [list(map(language.label, row)) for row in board.rows]
    return BoardView(
        faces=board.rows, labels=labels, text=str(board), language=language.code, folds=dict(language.folds)
    )


def word_views(answers: Iterable[Answer], near_misses: Mapping[str, str] | None = None) -> list[WordView]:
    near = near_misses or {}
    return [
        WordView(word=a.word, points=a.points, path=list(a.path), common=a.common, near_miss=near.get(a.word))
        for a in answers
    ]


def entry_view(entry: Entry) -> EntryView:
    path = list(entry.path) if entry.path else None
    return EntryView(word=entry.word, verdict=entry.verdict, reason=entry.reason, path=path, points=entry.points)


def clock_view(clock: Clock) -> ClockView:
    return ClockView(limit=clock.limit, remaining=clock.remaining, paused=clock.paused)


def standing_view(standing: Standing) -> PlayerView:
    words, struck = word_views(standing.words), word_views(standing.struck)
    return PlayerView(name=standing.name, score=standing.score, word_count=len(words), words=words, struck=struck)


def player_views(round_: Round, viewer: str | None) -> list[PlayerView]:
    """Until the round is over, a viewer gets only their own words, and no other person's score."""
    if round_.over:
        return list(map(standing_view, round_.standings()))
    return [
        PlayerView(
            name=name,
            score=round_.running_score(name) if name == viewer or player.opponent else None,
            word_count=len(round_.found(name)),
            words=word_views(round_.found(name)) if name == viewer else [],
            struck=[],
        )
        for name, player in round_.players.items()
    ]


def solution_view(puzzle: Puzzle, words: str) -> SolutionView:
    score = sum(answer.points for answer in puzzle.answers)
    return SolutionView(
        board=board_view(puzzle.board), score=score, words=word_views(puzzle.answers), link=link_to(puzzle, words)
    )


def link_to(puzzle: Puzzle, words: str, **more: object) -> str:
    """The address that opens this board with these rules."""
    query = {"board": puzzle.board, "rules": puzzle.rules.name, "min": puzzle.rules.min_length, "words": words, **more}
    return "/?" + urlencode(query, safe="/")
