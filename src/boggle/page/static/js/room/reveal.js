// After a round: the shared words are struck out, the rest score, and the best word that nobody found is shown.
import { BoardWidget } from "../board.js";
import { button, h, replace } from "../dom.js";
import { Explorer } from "../explorer.js";
import { every } from "../lifetime.js";
import { resultsLayout, scorecard, winnersText } from "../scorecards.js";
import { hostSettings, invitation, joinForm, leaveButton, problemLine, redrawOn, seatList } from "./panels.js";

const TOUR_MS = 3000;

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function revealScene(first, kit) {
  const heading = h("h1", { tabindex: -1 });
  const problem = problemLine();
  const actions = h("div", { class: "row" });
  const results = h("div");
  const seats = h("div");
  const settings = h("div");
  const more = h(
    "details",
    {},
    h("summary", {}, "Players and rules"),
    h("div", { class: "lobby" }, invitation(first, kit), h("div", { class: "stack" }, seats, settings)),
  );
  const element = h(
    "div",
    { class: "page wide stack reveal" },
    h("div", { class: "row spread" }, heading, actions),
    problem.element,
    !first.you && !kit.tv && joinForm(kit),
    results,
    !kit.tv && more,
  );
  queueMicrotask(() => heading.focus());
  element.addEventListener(
    "animationend",
    (event) => event.animationName === "last-rise" && element.classList.remove("reveal"),
  );
  if (kit.tv) tour(results, kit.signal);
  return {
    element,
    complain: problem.complain,
    update(room) {
      const hosting = room.you !== null && room.you === room.host;
      const over = room.match_winners.length > 0;
      const names = room.seats
        .filter(({ id }) => (over ? room.match_winners : room.round_winners).includes(id))
        .map(({ name }) => name);
      replace(
        heading,
        names.length
          ? winnersText(names, over ? "the match" : `round ${room.round_number} of ${room.settings.rounds}`)
          : "The round is over",
      );
      redrawOn(actions, [hosting, over], () => [
        hosting
          ? button(over ? "Rematch" : "Next round", () => kit.link.send({ type: "start" }), "primary")
          : h("span", { class: "soft" }, "The host starts the next round."),
        room.you && leaveButton(kit),
      ]);
      redrawOn(results, [hosting, room.seats.map(({ id, play, total }) => [id, play, total])], () => [
        drawResults(room, hosting, kit),
      ]);
      redrawOn(seats, [room.seats, room.host], () => [seatList(room, kit)]);
      redrawOn(settings, hosting, () => [hosting && hostSettings(room, kit)]);
    },
  };
}

/** @param {Room} room @param {boolean} hosting @param {SceneKit} kit */
function drawResults(room, hosting, { link }) {
  const explorer = new Explorer(new BoardWidget(/** @type {Board} */ (room.board)));
  const played = room.seats.filter(({ play }) => play).sort((a, b) => (b.play?.score ?? 0) - (a.play?.score ?? 0));
  const cards = played.map(({ name, play, disputed }) => {
    const claims = disputed.map((word) =>
      h(
        "li",
        {},
        hosting
          ? button(`Accept ${word}`, () => link.send({ type: "allow", word }), "chip claim")
          : h("span", { class: "chip claim" }, word),
      ),
    );
    const refused =
      claims.length > 0 &&
      h("div", { class: "word-group" }, h("h3", {}, "Not in the list"), h("ul", { class: "chips" }, ...claims));
    return scorecard({ .../** @type {Player} */ (play), name }, explorer, refused);
  });
  const totals = [...room.seats]
    .sort((a, b) => b.total - a.total)
    .map(({ name, total }) => h("li", {}, h("span", {}, name), " ", h("b", {}, total)));
  const best = explorer.group("The best word that nobody found", room.best_missed ? [room.best_missed] : []);
  best.querySelector(".soft")?.remove();
  explorer.chooseFirst(best);
  return resultsLayout(
    explorer,
    ...cards,
    h("section", { class: "card stack tally last" }, best, h("h2", {}, "Match totals"), h("ul", {}, ...totals)),
  );
}

/** A TV has nobody to click, so it traces each player's best words in turn. @param {HTMLElement} results @param {AbortSignal} signal */
function tour(results, signal) {
  let step = 0;
  every(
    TOUR_MS,
    () => {
      const words = results.querySelectorAll(".chips:not(.struck) > :nth-child(-n + 3) > [data-word]");
      /** @type {HTMLElement | undefined} */ (words[step % words.length])?.click();
      step += 1;
    },
    signal,
  );
}
