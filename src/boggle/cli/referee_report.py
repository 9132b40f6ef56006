"""What `boggle referee` prints."""

from collections.abc import Iterable, Iterator

from boggle.game import Answer
from boggle.game.referee import RefereedGame
from boggle.service.meanings import meaning_lines
from boggle.text.display import path_text, plural, printable, wrap_words


def as_json(game: RefereedGame) -> dict[str, object]:
    def listed(answers: Iterable[Answer]) -> list[dict[str, object]]:
        return [{"word": answer.word, "points": answer.points, "path": answer.path} for answer in answers]

    def refused(name: str) -> list[dict[str, object]]:
        return [{"word": entry.word, "verdict": entry.verdict, "reason": entry.reason} for entry in game.refused[name]]

    players = [
        {
            "name": standing.name,
            "score": standing.score,
            "words": listed(standing.words),
            "struck": listed(standing.struck),
            "refused": refused(standing.name),
        }
        for standing in game.standings
    ]
    return {
        "board": game.puzzle.board.rows,
        "players": players,
        "winners": game.winners,
        "missed": listed(game.missed),
        "accepted": _accepted_words(game),
    }


def lines(game: RefereedGame, explained: int) -> Iterator[str]:
    """The board, each player's words, what nobody found with that many explained, and the winner."""
    yield game.puzzle.board.to_grid()
    for standing in game.standings:
        yield f"\n{printable(standing.name)}: {plural(standing.score, 'point')}"
        yield from wrap_words(map(_with_points, standing.words))
        if standing.struck:
            yield from wrap_words(["Shared, so struck out:", *(answer.word for answer in standing.struck)])
        for entry in game.refused[standing.name]:
            yield f"  Refused {printable(entry.word)}: {entry.reason}"
    if accepted := _accepted_words(game):
        yield f"\nAccepted: {', '.join(accepted)}"
    if game.missed:
        yield from _missed(game, explained)
    names = " and ".join(map(printable, game.winners))
    yield f"\n{names} wins." if len(game.winners) == 1 else f"\n{names} tie."


def _accepted_words(game: RefereedGame) -> list[str]:
    return list(dict.fromkeys(entry.word for entry in game.accepted if entry.accepted))


def _with_points(answer: Answer) -> str:
    return f"{answer.word}({answer.points})"


def _missed(game: RefereedGame, explained: int) -> Iterator[str]:
    board = game.puzzle.board
    _, cols = board.size
    points = sum(answer.points for answer in game.missed)
    yield f"\nNobody found {plural(len(game.missed), 'word')}, worth {plural(points, 'point')}:"
    for answer in game.missed[:explained]:
        yield f"  {_with_points(answer)}  {path_text(answer.path, cols)}"
        for line in meaning_lines(answer.word, board.language.code)[:1]:
            yield from wrap_words(line.split(), indent="    ")
    rest = game.missed[explained:]
    everyday = [answer.word for answer in rest if answer.everyday]
    if everyday:
        yield from wrap_words(["Also:" if explained else "Everyday:", *everyday])
    if len(rest) > len(everyday):
        yield f"  And {plural(len(rest) - len(everyday), 'rare word')}; --json or a higher --missed lists them."
