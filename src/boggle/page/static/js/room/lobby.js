// Before a round: the invitation and the seats, and then the countdown.
import { button } from "../controls.js";
import { h } from "../dom.js";
import { rulesNamed } from "../editions.js";
import { every } from "../lifetime.js";
import { clockText, plural } from "../text.js";
import { hostSettings, seatList } from "./hosting.js";
import { invitation, isHosting, joinPanel, leaveButton, redrawOn, seatsInUse } from "./panels.js";
import { totalsCard } from "./results.js";
import { startRound } from "./table-board.js";

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function lobbyScene(first, kit) {
  const seats = h("section", { class: "card stack" });
  const controls = h("div", { class: "stack" });
  const about = h("p", { class: "soft" });
  const joining = joinPanel(first, kit);
  const dropped = h("div", { class: "stack", hidden: !first.dropped });
  const isUrgent = joining || first.dropped;
  const column = h("div", { class: isUrgent ? "stack first" : "stack" }, joining, dropped, seats, about, controls);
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
      if (room.dropped)
        redrawOn(dropped, room.seats, () => [
          h(
            "p",
            { class: "notes", role: "status" },
            `The host dropped round ${room.round_number + 1}. It will be played again.`,
          ),
          room.round_number > 0 && totalsCard(room),
        ]);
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
