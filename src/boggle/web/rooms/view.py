"""What one visitor may know of a room: no board before the start, and no one else's words before the end."""

from collections.abc import Collection

from boggle.game import review
from boggle.game.standings import winners
from boggle.lexicon.family import is_offensive
from boggle.web import views
from boggle.web.rooms.messages import RoomView, SeatView
from boggle.web.rooms.room import Room


def room_view(room: Room, viewer: str | None, host: str | None, here: Collection[str | None], family: bool) -> RoomView:
    phase = room.phase
    begun = room.round if phase in ("playing", "reveal") else None
    ended = room.round if phase == "reveal" else None
    plays = {play.name: play for play in views.player_views(begun, viewer)} if begun else {}
    totals = room.totals()
    seats = [
        SeatView(
            id=seat.id,
            name=seat.name + " (left)" * seat.left,
            opponent=seat.opponent,
            min_length=seat.min_length,
            present=not seat.left and (seat.owner is None or seat.owner in here),
            total=totals.get(seat.id, 0),
            play=plays[seat.id].model_copy(update={"name": seat.name}) if seat.id in plays else None,
            disputed=[
                word
                for word in (ended.disputed(seat.id) if ended else [])
                if not (family and ended and is_offensive(word, ended.puzzle.board.language))
            ],
        )
        for seat in room.state.seats
        if not seat.left or (ended and ended.found(seat.id))
    ]
    best = review.best_missed(ended) if ended else None
    player = begun.players.get(viewer or "") if begun else None
    return RoomView(
        code=room.code,
        phase=phase,
        you=viewer,
        host=host,
        settings=room.state.settings,
        seats=seats,
        round_number=room.state.round_number,
        round_id=room.round_id,
        starts_in=room.starts_in,
        clock=views.clock_view(begun.clock) if begun else None,
        board=views.board_view(begun.puzzle.board) if begun else None,
        min_length=player.min_length if player else None,
        best_missed=views.word_views([best])[0] if best else None,
        round_winners=winners(ended.scores()) if ended else [],
        match_winners=winners(totals) if room.match_is_over else [],
    )
