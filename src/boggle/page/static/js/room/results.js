// A round's results, as the players' screens and the TV both show them.
import { BoardWidget } from "../board.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { Explorer } from "../explorer.js";
import { scorecard, winnersText } from "../scorecards.js";
import { plural } from "../text.js";
import { isHosting } from "./panels.js";
import { CORRECTED } from "./table-board.js";

/** @param {Room} room */
export function headline(room) {
  const isOver = room.match_winners.length > 0;
  const winners = isOver ? room.match_winners : room.round_winners;
  const names = room.seats.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  if (!names.length) return "The round is over";
  const prize = isOver ? "the match" : `round ${room.round_number} of ${room.rounds}`;
  return names.length > 3 ? `${names.length} players tie for ${prize}` : winnersText(names, prize);
}

/** It changes when the results must be drawn again. @param {Room} room */
export const resultsKey = (room) => [
  isHosting(room),
  room.allowed,
  room.seats.map(({ name, play, total, disputed, late }) => [name, play, total, disputed, late]),
];

/** @param {Room} room */
export function totalsCard(room) {
  const rows = [...room.seats]
    .sort((a, b) => b.total - a.total)
    .map(({ name, total }) => h("li", {}, h("span", {}, name), " ", h("b", {}, total)));
  const card = h("section", { class: "card stack tally totals" }, h("h2", {}, "Match totals"), h("ul", {}, ...rows));
  card.style.setProperty("--rows", String(rows.length));
  return card;
}

/** The board with its meanings, and the cards: each player's, and last the best word that nobody found.
 * @param {Room} room @param {SceneKit} kit */
export function roundResults(room, kit) {
  const explorer = new Explorer(new BoardWidget(/** @type {Board} */ (room.board)));
  const played = room.seats.filter(({ play }) => play).sort((a, b) => (b.play?.score ?? 0) - (a.play?.score ?? 0));
  const cards = played.map((seat) =>
    scorecard({ .../** @type {Player} */ (seat.play), name: seat.name }, explorer, disputedWords(seat, room, kit)),
  );
  if (room.best_missed) {
    const best = explorer.group("The best word that nobody found", [room.best_missed]);
    best.querySelector(".soft")?.remove();
    explorer.chooseFirst(best);
    cards.push(h("section", { class: "card stack last" }, best));
  }
  return { explorer, cards };
}

/** @param {Seat} seat @param {Room} room @param {SceneKit} kit */
function disputedWords({ disputed }, room, { command }) {
  const claims = disputed.map((word) =>
    isHosting(room)
      ? button(`Accept ${word}`, () => command({ type: "allow", word }), "chip claim")
      : h("span", { class: "chip claim" }, word),
  );
  const list = h("ul", { class: "chips" }, ...claims.map((claim) => h("li", {}, claim)));
  return claims.length > 0 && h("div", { class: "word-group" }, h("h3", {}, "Not in the list"), list);
}

/** What the host has ruled on, or may. @param {Room} room @param {SceneKit} kit */
export const notices = (room, kit) => [
  room.corrected && h("p", { class: "notes", role: "status" }, CORRECTED),
  ...lateNotices(room, kit),
  ...room.allowed.map((word) => {
    const undo = button("Undo", () => kit.command({ type: "disallow", word }), "", `Undo ${word}`);
    const text = h("span", {}, "The host accepted ", h("b", {}, word), ".");
    return h("p", { class: "notes row spread" }, text, " ", isHosting(room) && undo);
  }),
];

/** A notice for each player whose words were held up, on which the host can accept them. @param {Room} room @param {SceneKit} kit */
function lateNotices(room, { command }) {
  return room.seats
    .filter(({ late }) => late.length)
    .map(({ id, name, late }) => {
      const count = plural(late.length, "late word");
      const text = `${name}'s connection held up ${count}: ${late.join(", ")}.`;
      const accept = button(`Accept ${count}`, () => command({ type: "accept-late", seat: id }));
      const ruling = isHosting(room) ? accept : h("span", { class: "soft" }, "The host may accept them.");
      return h("p", { class: "notes row spread" }, h("span", {}, text), " ", ruling);
    });
}
