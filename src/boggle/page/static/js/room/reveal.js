// After a round: the totals, each player's words, and the way on to the next round.
import { button } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h, replace } from "../dom.js";
import { resultsLayout } from "../scorecards.js";
import { hostSettings, seatList } from "./hosting.js";
import { invitation, isHosting, joinPanel, leaveButton, redrawOn } from "./panels.js";
import { headline, notices, resultsKey, roundResults, totalsCard } from "./results.js";
import { startRound, wrongBoardButton } from "./table-board.js";

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function revealScene(first, kit) {
  const heading = h("h1", { tabindex: -1 });
  const actions = h("div", { class: "row" });
  const results = h("div", { class: "stack" });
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
    joinPanel(first, kit),
    results,
    more,
  );
  queueMicrotask(() => heading.focus());
  // The reveal plays once, and not each time that the host accepts a word.
  element.addEventListener("animationend", (event) => {
    if (event.animationName === "last-rise") element.classList.remove("reveal");
  });
  return {
    element,
    update(room, revision) {
      const hosting = isHosting(room);
      const isOver = room.match_winners.length > 0;
      replace(heading, headline(room));
      redrawOn(actions, [hosting, isOver], () => [
        hosting
          ? button(isOver ? "Rematch" : "Next round", () => startNextRound(kit), "primary")
          : h("span", { class: "soft" }, `The host starts ${isOver ? "a rematch" : "the next round"}.`),
        hosting && wrongBoardButton(room, kit),
        room.you && leaveButton(kit),
      ]);
      redrawOn(results, resultsKey(room), () => {
        const { explorer, cards } = roundResults(room, kit);
        return [...notices(room, kit), totalsCard(room), resultsLayout(explorer, ...cards)];
      });
      redrawOn(seats, [room.seats, room.host, revision], () => [seatList(room, kit)]);
      redrawOn(settings, [hosting, revision], () => [hosting && hostSettings(room, kit)]);
    },
  };
}

/** It asks first if that would close the round to somebody's words. @param {SceneKit} kit */
async function startNextRound(kit) {
  const { latest, signal } = kit;
  const atRisk = latest().seats.filter(({ late, play, present, left }) => late.length || (play && !present && !left));
  const names = new Intl.ListFormat("en").format(atRisk.map(({ name }) => name));
  const detail = `Words from ${names} may be held up. Once the next round starts, they cannot be accepted.`;
  const wording = { question: "Start without them?", detail, yes: "Start anyway", no: "Wait" };
  if (!atRisk.length || (await confirmed(wording, signal))) await startRound(kit);
}
