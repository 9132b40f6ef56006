"""The one table of routes, which the server and the app's worker both mount.

A route's request is the type of `asked`, and its reply is its return type. Its docstring is published in /openapi.json.
"""

from dataclasses import replace

from boggle.game.hints import Hint
from boggle.photo.limits import MAX_BYTES as MAX_PHOTO_BYTES
from boggle.service import editions, jobs, limits, links
from boggle.service.catalogue import Options
from boggle.service.play import challenges, climbing, early, games, history, profiles, today
from boggle.service.play.coaching import CoachView
from boggle.service.play.dealing import NewGame
from boggle.service.play.game_view import GameView
from boggle.service.play.open_games import OpenGames
from boggle.service.requests import BoardRequest, EntryRequest, NewRoom, WordRules
from boggle.service.rooms.room import RoomCode
from boggle.service.routing import JSON, MAX_BODY_BYTES, Api, Caller
from boggle.service.storage import HouseWord, meter
from boggle.service.tools import books, learning, making, refereeing, scanning, solving, workbooks
from boggle.service.words import meanings, own_words
from boggle.service.words.word_lists import ListView

MAX_UPLOAD_BYTES = 16 * 2**20
_MAX_PROFILE_BYTES = MAX_UPLOAD_BYTES + MAX_BODY_BYTES  # an uploaded list, and a little round it


API = Api()
route = API.route


# Playing alone


@route("POST /api/games", status=201, most_at_once=2)
def start_game(caller: Caller, asked: NewGame) -> games.StartedGameView:
    return caller.games.start(asked)


@route("POST /api/early", app_only=True)
def carry_over(caller: Caller, asked: early.EarlyGame) -> early.CarriedOver:
    return caller.games.carry_over(asked)


@route("GET /api/early", app_only=True)
def get_briefing(caller: Caller) -> early.Briefing:
    return early.briefing(caller.service.store, caller.owner)


@route("GET /api/games/{game_id}/answers", app_only=True)
def get_answers(caller: Caller, game_id: str) -> early.Answers:
    return caller.games.answers(game_id)


@route("GET /api/games")
def get_open_games(caller: Caller) -> OpenGames:
    return caller.service.open_games(caller.owner)


@route("GET /api/games/{game_id}")
def get_game(caller: Caller, game_id: str) -> GameView:
    game = caller.games.get(game_id)
    # A server saves the time every second. In the app nothing runs between requests, but a game's page keeps asking.
    if caller.host.is_app and game.clock.limit is not None and not game.clock.paused:
        caller.service.store.save_time()
    return game


@route("POST /api/games/{game_id}/words", is_quick=games.is_in_full_play)
def enter_word(caller: Caller, game_id: str, asked: EntryRequest) -> games.WordReply:
    """An accepted word is on the disk before this replies. A word without `seconds` ends a pause."""
    with meter().moving(limits.entry_bytes(asked.word, asked.id, asked.path)):
        return caller.games.enter(game_id, asked)


@route("POST /api/games/{game_id}/pause")
def pause(caller: Caller, game_id: str, asked: games.PauseRequest) -> GameView:
    return caller.games.pause(game_id, asked)


@route("POST /api/games/{game_id}/resume")
def resume(caller: Caller, game_id: str, asked: games.ResumeRequest) -> GameView:
    return caller.games.resume(game_id, asked)


@route("POST /api/games/{game_id}/finish", most_at_once=2)
def finish(caller: Caller, game_id: str) -> GameView:
    return caller.games.hand_over(game_id)


@route("POST /api/games/{game_id}/hint")
def get_hint(caller: Caller, game_id: str) -> Hint:
    return caller.games.hint(game_id)


@route("POST /api/games/{game_id}/challenge")
def get_challenge(caller: Caller, game_id: str, asked: challenges.ChallengeRequest) -> challenges.ChallengeLink:
    """A link with which a friend plays against the words of a game that is over."""
    return caller.games.challenge(game_id, asked)


@route("POST /api/share")
def share_link(caller: Caller, asked: links.ShareRequest) -> links.SharedLink:
    """For a player at localhost, the address is one that other devices can use, if the server has one."""
    page, reachable = caller.host.address_for_others(asked.page)
    return links.share(replace(asked, page=page), reachable)


@route("GET /api/today")
def get_today(caller: Caller, asked: today.DayRequest) -> today.Today:
    language = caller.service.daily_language(caller.owner, asked.language)
    return today.today(caller.service.store, caller.owner, asked.day, language)


@route("GET /api/calendar")
def get_calendar(caller: Caller, asked: today.DayRequest) -> list[today.DayView]:
    """The days of that day's month, as far as that day."""
    language = caller.service.daily_language(caller.owner, asked.language)
    return today.calendar(caller.service.store, caller.owner, asked.day, language)


@route("GET /api/ladder")
def get_ladder(caller: Caller) -> climbing.Ladder:
    """To play the player's rung, ask for a game whose opponent is ladder."""
    return climbing.ladder_view(caller.service.store, caller.owner)


# A player's past


@route("GET /api/history", job=jobs.QUICK)
def get_history(caller: Caller) -> history.History:
    return history.history(caller.service.store, caller.owner)


@route("GET /api/history.csv", media_type="text/csv", in_english=True, job=jobs.QUICK)
def get_history_csv(caller: Caller) -> str:
    return history.history_csv(get_history(caller))


@route("GET /api/coach", job=jobs.QUICK)
def get_coach(caller: Caller) -> CoachView:
    """What the latest games say. To start a drill, ask for a game with that mode."""
    return caller.service.coach(caller.owner).report()


@route("GET /api/profile", media_type=JSON, job=jobs.EXPORTING)
def export_profile(caller: Caller) -> str:
    """A whole `Profile`, with a line for each thing in it."""
    return profiles.export_profile(caller.service.store, caller.owner)


@route("POST /api/profile", max_bytes=_MAX_PROFILE_BYTES, job=jobs.IMPORTING)
def import_profile(caller: Caller, asked: profiles.Profile) -> profiles.Imported:
    """Sending the same again adds nothing."""
    return profiles.import_profile(caller.service.store, caller.owner, caller.own_words, asked)


# Words and rules


@route("GET /api/options")
def get_options(caller: Caller) -> Options:
    return caller.service.options(caller.owner)


@route("POST /api/rules")
def read_rules_file(caller: Caller, asked: editions.RulesFile) -> editions.RulesView:
    """They are kept for this player. The reply's name holds them whole, so any request can give it, on any server."""
    return caller.own_rules.load(asked)


@route("POST /api/rules/remove")
def remove_rules(caller: Caller, asked: editions.RulesName) -> list[editions.RulesView]:
    return caller.own_rules.remove(asked)


@route("GET /api/definitions/{word}", most_at_once=1)  # the first in a language unpacks its table
def get_definitions(caller: Caller, word: str, asked: meanings.WordLanguage) -> list[meanings.SenseView]:
    """Up to three senses, in the word's own language. Empty where there is none."""
    return meanings.meanings(word, asked.language)


@route("GET /api/dictionaries")
def get_dictionaries(caller: Caller, asked: meanings.WordLanguage) -> list[meanings.Dictionary]:
    """Those on the web in which that language's words can be looked up. The service itself never asks them."""
    return meanings.dictionaries(asked.language)


@route("GET /api/house-words")
def get_house_words(caller: Caller) -> list[HouseWord]:
    return caller.own_words.house_words()


@route("POST /api/house-words")
def rule_on_word(caller: Caller, asked: own_words.RulingRequest) -> list[HouseWord]:
    """It holds for this browser's later games. Games that have begun keep their words."""
    return caller.own_words.rule_on(asked)


@route("POST /api/house-words/many")
def rule_on_words(caller: Caller, asked: own_words.RulingsRequest) -> own_words.Rulings:
    return caller.own_words.rule_on_many(asked)


@route("POST /api/lists", status=201, max_bytes=MAX_UPLOAD_BYTES, job=jobs.READING_A_LIST)
def upload_list(caller: Caller, asked: own_words.Upload) -> own_words.Uploaded:
    return caller.own_words.keep_list(own_words.read_upload(asked))


@route("POST /api/workbook", max_bytes=MAX_UPLOAD_BYTES, job=jobs.READING_A_WORKBOOK)
def read_workbook(caller: Caller, asked: workbooks.WorkbookRequest) -> workbooks.WorkbookView:
    """The text is for any route that takes a table. The file is not stored."""
    return workbooks.workbook_view(asked)


@route("POST /api/lists/remove")
def remove_list(caller: Caller, asked: own_words.Removal) -> list[ListView]:
    return caller.own_words.remove_list(asked)


# Solving, learning and refereeing


@route("POST /api/solve", job=jobs.QUICK)
def solve(caller: Caller, asked: BoardRequest) -> solving.SolutionView:
    """Like `boggle solve`, this filters nothing."""
    return solving.solve(caller.catalogue, asked)


@route("POST /api/learn", in_english=True, job=jobs.QUICK)
def trace_search(caller: Caller, asked: learning.LessonRequest) -> learning.LessonView:
    """The search on a board of up to 36 cells, step by step."""
    return learning.lesson_view(caller.catalogue, asked)


@route("POST /api/referee", job=jobs.QUICK)
def referee_game(caller: Caller, asked: refereeing.RefereeRequest) -> refereeing.RefereedGameView:
    return refereeing.referee_game(caller.catalogue, asked)


@route("POST /api/referee/words", job=jobs.QUICK)
def words_to_claim(caller: Caller, asked: refereeing.ClaimRequest) -> refereeing.Claimable:
    """Unlike /api/solve, this leaves out what the family filter hides."""
    return refereeing.words_to_claim(caller.catalogue, asked)


@route("POST /api/referee/file", job=jobs.QUICK)
def read_table(caller: Caller, asked: refereeing.TableRequest) -> refereeing.TableView:
    """Send the lists on to the referee as they come, so that it can tell a row of words from a row of names."""
    return refereeing.split_table(caller.catalogue, asked)


@route("POST /api/scan", max_bytes=MAX_PHOTO_BYTES, job=jobs.SCANNING)
def scan(caller: Caller, asked: bytes) -> scanning.PhotoView:
    """The body is a JPEG, PNG, WebP or HEIC file. It is not stored."""
    return scanning.read_photo(asked)


@route("POST /api/scan/step", app_only=True)
def scan_step(caller: Caller, asked: scanning.StepRequest) -> scanning.Step:
    return scanning.next_step(asked)


# Puzzles to print


@route("POST /api/make", in_english=True, job=jobs.MAKING)
def make_board(caller: Caller, asked: making.MakeRequest) -> making.MadeView:
    """A server gives up after four seconds."""
    return making.make_puzzle(caller.host, caller.catalogue, asked)


@route("POST /api/made", in_english=True, job=jobs.QUICK)
def get_made_board(caller: Caller, asked: making.SheetRequest) -> making.MadeView:
    return making.made_puzzle(caller.catalogue, asked)


@route("GET /api/sheet", media_type="text/html", in_english=True, job=jobs.QUICK)
def get_sheet(caller: Caller, asked: making.SheetRequest) -> str:
    return making.sheet_html(caller.catalogue, asked)


@route("POST /api/book/themes", in_english=True, job=jobs.MAKING_FOR_A_BOOKLET)
def read_book_themes(caller: Caller, asked: books.ThemesRequest) -> books.ThemesView:
    """A booklet's first step."""
    return books.check_themes(caller.catalogue, asked)


@route("POST /api/book/puzzle", in_english=True, job=jobs.MAKING_FOR_A_BOOKLET)
def make_book_puzzle(caller: Caller, asked: books.RowRequest) -> books.RowView:
    """A booklet's second step, once for each row. A server gives up after four seconds."""
    return books.make_row(caller.host, caller.catalogue, asked)


@route("POST /api/book", in_english=True, job=jobs.TYPESETTING)
def print_book(caller: Caller, asked: books.BookRequest) -> books.BookView:
    """A booklet's last step."""
    return books.print_book(caller.catalogue, asked)


# Rooms


@route("POST /api/rooms", status=201)
def open_room(caller: Caller, asked: NewRoom) -> RoomCode:
    """Seats the caller as host. Play goes on over the WebSocket at /api/rooms/{code}/socket."""
    caller.service.check_has_rooms()
    caller.catalogue.list_id(WordRules(words=asked.words))  # raises if there is no such list
    meter().add_new(limits.ROOM_BYTES)
    return RoomCode(caller.host.open_room(caller.owner, asked))


@route("GET /api/rooms")
def get_own_rooms(caller: Caller) -> list[RoomCode]:
    """Those in which the caller has a seat, the most lately used first."""
    return [RoomCode(code) for code in caller.host.rooms_of(caller.owner)]


@route("GET /api/rooms/{code}/qr.svg", media_type="image/svg+xml")
def get_qr_code(caller: Caller, code: str) -> str:
    """It does not say whether the room exists, so it is no help in guessing codes."""
    address, _ = caller.host.room_address(code)
    return links.qr_svg(address[:500])
