"""The API's requests and replies. FastAPI checks them, and publishes them at /openapi.json."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from boggle.game import Verdict

MAX_SECONDS = 3600

Name = Annotated[str, Field(max_length=40)]
BoardText = Annotated[str, Field(max_length=4000, description="Board text, as the command line takes it")]
MinLength = Annotated[int, Field(ge=1, le=20)]
Word = Annotated[str, Field(max_length=200)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class WordRules(Request):
    """What is left out takes the server's default."""

    rules: Name | None = None
    min_length: MinLength | None = None
    words: Name | None = Field(default=None, description="One of the word lists in /api/options; never a path")
    language: Name | None = Field(default=None, description="Without `words`, that language's usual list")


class SolveRequest(WordRules):
    board: BoardText


class Settings(WordRules):
    dice: Name | None = None
    size: Name | None = Field(default=None, examples=["4x4"])
    seconds: int | None = Field(default=None, ge=0, le=MAX_SECONDS, description="0 for no clock")


class NewGame(Settings):
    board: BoardText | None = Field(default=None, description="Leave it out to roll one")
    opponent: Name = "perfect"
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**63)
    daily: bool = Field(default=False, description="Today's board, by UTC, with the classic rules; one game a day")


class WordRequest(Request):
    word: Word


class Problem(BaseModel):
    detail: str


class RulesView(BaseModel):
    name: str
    dice: str
    min_length: int
    seconds: float | None


class ListView(BaseModel):
    id: str
    name: str
    language: str
    uploaded: bool = False


class HouseWord(BaseModel):
    language: str
    word: str
    ruling: Literal["add", "ban"]


class Options(BaseModel):
    rules: list[RulesView]
    dice: list[str]
    word_lists: list[ListView]
    languages: dict[str, str]
    opponents: list[str]
    custom_board: str
    default_rules: str
    default_words: str
    default_min_length: int | None


class BoardView(BaseModel):
    faces: list[list[str]] = Field(description="Lower case; . is a blocked cell")
    labels: list[list[str]] = Field(description="As the dice show them")
    text: str
    language: str
    folds: dict[str, str] = Field(description="The letters that are matched as others")


class WordView(BaseModel):
    word: str
    points: int
    path: list[int]
    common: bool
    near_miss: str | None = None


class PlayerView(BaseModel):
    name: str
    score: int | None = Field(description="Null while it is secret")
    word_count: int
    words: list[WordView] = Field(description="Another player's are empty until the round is over")
    struck: list[WordView]


class ClockView(BaseModel):
    limit: float | None
    remaining: float | None
    paused: bool


class Review(BaseModel):
    outcome: str
    missed: list[WordView]
    unlisted: list[str] = Field(description="Entries that were on the board but not in the list")
    common_found: int
    common_total: int


class GameView(BaseModel):
    id: str
    board: BoardView
    rules: str
    min_length: int
    shared_words: str
    opponent: str
    computer_plays_live: bool
    daily: str | None
    link: str
    clock: ClockView
    over: bool
    players: list[PlayerView]
    review: Review | None = Field(description="Null until the round is over")


class EntryView(BaseModel):
    word: str
    verdict: Verdict
    reason: str
    path: list[int] | None
    points: int


class WordReply(BaseModel):
    entry: EntryView
    game: GameView


class Hint(BaseModel):
    words_left: dict[int, int] = Field(description="Common words still to find, by length")
    start_cell: int | None = Field(description="From the second hint on: where a word starts")
    length: int | None


class SolutionView(BaseModel):
    board: BoardView
    score: int
    words: list[WordView]
    link: str


class SenseView(BaseModel):
    headword: str
    part_of_speech: str
    meaning: str


class ScoredWord(BaseModel):
    word: str
    points: int


class GameSummary(BaseModel):
    id: str
    started: str = Field(description="UTC, in ISO 8601")
    board: str
    rules: str
    opponent: str
    daily: str | None
    score: int
    computer_score: int
    common_found: int
    common_total: int
    hints: int
    words: list[ScoredWord]


class History(BaseModel):
    games: list[GameSummary] = Field(description="Finished games, the newest first")
    best_words: list[ScoredWord]
