"""The full-screen game."""

import asyncio
import time
from collections.abc import Callable, Iterator
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, VSplit, Window
from prompt_toolkit.layout.processors import BeforeInput

from boggle.board import Path
from boggle.errors import WorkLimitError
from boggle.game import Entry, Round
from boggle.game.duel import YOU, outcome
from boggle.terminal import drawing, wording
from boggle.text import split_fields

_TICK_SECONDS = 0.1
_HURRY_SECONDS = 10
# Keys meant for the last word, or a doubled Enter, must not dismiss the result.
_DEAF_SECONDS = 1.0


class ScreenGame:
    def __init__(self, rounds: Iterator[Round]) -> None:
        self._rounds = rounds
        self._typed = Buffer(multiline=False, on_text_changed=lambda _: self._light_typed_path())
        self._start_round()
        self._app: Application[None] = Application(
            Layout(self._layout()), drawing.STYLE, key_bindings=self._keys(), full_screen=True
        )
        self._app.ttimeoutlen = 0.05

    def play(self) -> None:
        try:
            self._app.run(pre_run=self._start_ticking)
        finally:
            if self._round.over:
                print(*wording.score_lines(self._round), sep="\n")

    def _start_round(self) -> None:
        self._round = next(self._rounds)
        self._last_entry: Entry | None = None
        self._typed_path: Path | None = None
        self._ended_at: float | None = None
        self._scroll = 0
        self._typed.reset()
        self._round.clock.start()

    def _end_round(self) -> None:
        self._round.finish()
        self._ended_at = time.monotonic()
        self._typed.reset()

    def _start_ticking(self) -> None:
        async def tick() -> None:
            while True:
                await asyncio.sleep(_TICK_SECONDS)
                if self._ended_at is None:
                    if self._round.over:
                        self._end_round()
                    self._app.invalidate()

        self._app.create_background_task(tick())

    def _light_typed_path(self) -> None:
        try:
            self._typed_path = self._round.puzzle.path_so_far(self._typed.text.rpartition(" ")[2])
        except WorkLimitError:
            self._typed_path = None

    def _submit(self) -> None:
        words = [word for word in split_fields(self._typed.text) if word]
        if not words:
            self._end_round()
        for word in words:
            self._last_entry = self._round.enter(YOU, word)
        self._typed.reset()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        ended = Condition(lambda: self._ended_at is not None)

        def bind(key: str, action: Callable[[], object], when: Condition | bool = True) -> None:
            def handle(_: KeyPressEvent) -> None:
                action()

            keys.add(key, filter=when, eager=True)(handle)

        bind("<any>", lambda: None, ended)
        bind("c-c", lambda: self._app.exit(exception=KeyboardInterrupt))
        bind("c-d", lambda: self._app.exit())
        bind("enter", lambda: self._play_again() if ended() else self._submit())
        bind("escape", lambda: self._app.exit() if ended() else self._typed.reset())
        for key, lines in {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.items():
            bind(key, partial(self._scroll_by, lines), ended)
        return keys

    def _play_again(self) -> None:
        if self._ended_at is not None and time.monotonic() - self._ended_at > _DEAF_SECONDS:
            self._start_round()

    def _scroll_by(self, lines: int) -> None:
        self._scroll = max(0, self._scroll + lines)

    def _layout(self) -> HSplit:
        def text(source: Callable[[], StyleAndTextTuples]) -> FormattedTextControl:
            return FormattedTextControl(source)

        prompt = BeforeInput(lambda: "" if self._ended_at else " > ", "bold")
        board = Window(text(self._board), width=lambda: self._board_width() + 2)
        return HSplit(
            [
                Window(text(self._top_bar), height=1, style="class:bar"),
                Window(height=1),
                VSplit([Window(width=1), board, Window(text(self._panel))]),
                Window(height=1),
                Window(text(self._message), height=1),
                Window(BufferControl(self._typed, [prompt]), height=1),
                Window(text(self._help), height=1),
            ]
        )

    def _boxed(self) -> bool:
        return drawing.fits(self._round.puzzle.board, True, *self._app.output.get_size())

    def _board_width(self) -> int:
        return drawing.board_extent(self._round.puzzle.board, self._boxed())[1]

    def _top_bar(self) -> StyleAndTextTuples:
        remaining = self._round.clock.remaining
        clock = " no clock " if remaining is None else f" {wording.clock_text(remaining)} "
        title = f" BOGGLE  {wording.rules_text(self._round)}".ljust(self._app.output.get_size().columns - len(clock))
        return [
            ("", title),
            ("class:hurry" if remaining is not None and remaining <= _HURRY_SECONDS else "bold", clock),
        ]

    def _board(self) -> StyleAndTextTuples:
        lit, style = self._typed_path if self._typed.text else None, "typing"
        if not self._typed.text and not self._ended_at and self._last_entry and self._last_entry.accepted:
            lit, style = self._last_entry.path, "accepted"
        return drawing.draw_board(self._round.puzzle.board, lit or (), style, self._boxed())

    def _panel(self) -> StyleAndTextTuples:
        lines, columns = self._app.output.get_size()
        width = columns - self._board_width() - 4
        if not self._ended_at:
            return drawing.draw_progress(self._round, width)
        result = drawing.draw_result(self._round, width)
        self._scroll = min(self._scroll, max(0, len(result) - lines + drawing.CHROME_LINES))
        return result[self._scroll :]

    def _message(self) -> StyleAndTextTuples:
        if self._ended_at:
            return [("bold", f" {'Time is up. ' * self._round.clock.expired}{outcome(self._round)}")]
        if not self._last_entry:
            return [("", " Type a word and press Enter.")]
        return [
            (
                "class:good" if self._last_entry.accepted else "class:bad",
                f" {wording.verdict_text(self._last_entry, self._round)}",
            )
        ]

    def _help(self) -> StyleAndTextTuples:
        if self._ended_at:
            return [("class:quiet", " Enter: new game   Up, Down: scroll   Esc: quit")]
        return [("class:quiet", " Enter on an empty line: hand over   Esc: clear   Ctrl-D: quit")]
