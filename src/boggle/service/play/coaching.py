"""The coach's report on one player's stored games, and their next drill."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from boggle.coach.habits import games_needed, habits
from boggle.coach.misses import Miss, families, misses
from boggle.coach.progress import progress, usual_terms
from boggle.coach.records import PlayedGame
from boggle.coach.schedule import due_dates, waiting
from boggle.errors import DamagedError
from boggle.game import Dealer, Round
from boggle.game.modes import Choices, drill, mode_named
from boggle.service.catalogue import Catalogue
from boggle.service.play import coach_views
from boggle.service.play.coach_views import CoachView
from boggle.service.play.history import history
from boggle.service.requests import Settings
from boggle.service.storage import Store, StoredGame
from boggle.service.words.word_lists import usual_list

MOST_GAMES = 50  # the latest; what came before is no longer how the player plays


@dataclass(frozen=True)
class _Study:
    """What the games come to, in the language of the latest."""

    records: list[PlayedGame]  # the newest first
    word_list: str  # that drills are dealt with
    dealer: Dealer
    misses: list[Miss]
    due_dates: dict[str, datetime]

    def waiting(self, now: datetime) -> list[str]:
        return waiting(self.due_dates, self.misses, now)


class Coach:
    def __init__(self, store: Store, owner: str, catalogue: Catalogue) -> None:
        self._store = store
        self._owner = owner
        self._catalogue = catalogue

    def report(self) -> CoachView:
        study = self._study()
        if not study:
            return coach_views.empty_view(games_needed([]))
        records = study.records
        terms = usual_terms(records)
        now = datetime.now(UTC)
        return CoachView(
            games=len(records),
            words=coach_views.miss_views(study.misses),
            families=coach_views.family_views(families(study.misses, records)),
            habits=habits(records),
            games_needed=games_needed(records),
            progress=coach_views.progress_view(progress(records, terms), terms),
            drills=coach_views.drills_view(study.due_dates, study.waiting(now), now),
        )

    def drill_choices(self, seed: int) -> Choices:
        """What the next drill is dealt from. With no games to study, no word is due."""
        study = self._study()
        if not study:
            return Choices(dealer=self._catalogue.dealer(Settings(rules=drill.RULES)), seed=seed)
        due_words = study.waiting(datetime.now(UTC))
        return Choices(dealer=study.dealer, seed=seed, due_words=due_words, word_list=study.word_list)

    def _study(self) -> _Study | None:
        """None until there is a game with a word in it. A replay does not count, since its answers were shown."""
        past = history(self._store, self._owner).games
        practice = {game.id for game in past if mode_named(game.mode).is_practice}
        first_tries = [game.id for game in past if game.id not in practice and game.words and not game.replay]
        games = self._load(first_tries[:MOST_GAMES])
        if not games:
            return None
        language = games[0].round.setup.puzzle.board.language
        past_drills = self._load([game.id for game in past if game.id in practice])
        records, drill_records = (
            [record for record in map(self._record_of, each) if record.puzzle.board.language.code == language.code]
            for each in (games, past_drills)
        )
        word_list = usual_list(language) if language.is_english else games[0].word_list
        dealer = self._catalogue.dealer(Settings(words=word_list, rules=drill.RULES, min_length=drill.MIN_LENGTH))
        terms = usual_terms(records)
        usual_dice = self._catalogue.dealer(Settings(words=word_list, rules=terms.rules.text)).dice
        return _Study(
            records,
            word_list,
            dealer,
            misses=[miss for miss in misses(records, terms, usual_dice) if drill.can_hide(dealer, miss.key)],
            due_dates={key: due for key, due in due_dates(drill_records).items() if drill.can_hide(dealer, key)},
        )

    def _load(self, game_ids: Sequence[str]) -> list[StoredGame]:
        games = []
        with self._store.reading() as tables:
            for game_id in game_ids:
                with suppress(DamagedError):
                    games.append(tables.games.get(self._owner, game_id))
        return games

    def _record_of(self, game: StoredGame) -> PlayedGame:
        round_ = Round.restored(game.round, self._store.now)
        round_.finish()  # its clock may have run out with nothing written
        return PlayedGame.of(round_.snapshot(), datetime.fromisoformat(game.started), game.hints_taken)
