// One person's game: in play, or its review.
import { get } from "../api.js";
import { BoardWidget } from "../board.js";
import { lineTo } from "../game/line.js";
import { Playing } from "../game/playing.js";
import { showReview } from "../game/review.js";
import { takeNotesOnGame } from "../settings.js";

/** @param {Stage} stage @param {string} id */
export async function gamePage(stage, id) {
  const game = await get("/api/games/{game_id}", { game_id: id });
  if (stage.signal.aborted) return;
  const notes = takeNotesOnGame(id);
  const { outbox } = lineTo(id);
  outbox.sendLeftovers();
  // What waits may still count, or may take the clock back to a pause.
  if (game.over && !outbox.waiting.length) showReview(stage, game, new BoardWidget(game.board), { notes });
  else new Playing(stage, game).open(notes);
}
