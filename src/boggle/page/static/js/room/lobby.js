// Before a round: the invitation and the seats, and then the countdown.
import { button } from "../controls.js";
import { h } from "../dom.js";
import { rulesNamed } from "../editions.js";
import { every } from "../lifetime.js";
import { clockText, plural } from "../text.js";
import { hostSettings, seatList } from "./hosting.js";
import { invitation, isHosting, joinPanel, leaveButton, redrawOn, seatsInUse } from "./panels.js";
import { startRound } from "./table-board.js";

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function lobbyScene(first, kit) {
  const seats = h("section", { class: "card stack" });
  const controls = h("div", { class: "stack" });
  const about = h("p", { class: "soft" });
  const joining = joinPanel(first, kit);
  const column = h("div", { class: joining ? "stack first" : "stack" }, joining, seats, about, controls);
  return {
    element: h("div", { class: "page lobby" }, invitation(first, kit), column),
    update(room, revision) {
      const hosting = isHosting(room);
      const { rules, seconds, on_the_table } = room.settings;
      const facts = [
        plural(room.rounds, "round"),
        rulesNamed(kit.options, rules)?.title ?? "the host's own rules",
        seconds && clockText(seconds),
        on_the_table && "the board on the table",
      ];
      about.textContent = facts.filter(Boolean).join(" · ");
      redrawOn(seats, [room.seats, room.host, revision], () => [
        h("h2", {}, plural(seatsInUse(room).length, "player")),
        seatList(room, kit),
      ]);
      redrawOn(controls, [hosting, revision], () => [
        hosting
          ? button("Start", () => startRound(kit), "primary large")
          : h("p", { role: "status" }, "Waiting for the host to start."),
        hosting && hostSettings(room, kit),
        room.you && leaveButton(kit),
      ]);
    },
  };
}

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function countdownScene(first, { signal }) {
  const number = h("p", { class: "count", role: "timer" });
  const startsAt = performance.now() + first.starts_in * 1000;
  const draw = () => {
    number.textContent = String(Math.max(1, Math.ceil((startsAt - performance.now()) / 1000)));
  };
  draw();
  every(100, draw, signal);
  const heading = h("h1", {}, `Round ${first.round_number} of ${first.rounds}`);
  return { element: h("div", { class: "countdown" }, h("div", { role: "status" }, heading), number), update() {} };
}
