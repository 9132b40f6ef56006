// Before a round: the invitation and the seats, and then the countdown.
import { button, clockText, h, plural } from "../dom.js";
import { every } from "../lifetime.js";
import { hostSettings, invitation, joinForm, leaveButton, problemLine, redrawOn, seatList } from "./panels.js";

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function lobbyScene(first, kit) {
  const seats = h("section", { class: "card stack" });
  const controls = h("div", { class: "stack" });
  const problem = problemLine();
  const about = h("p", { class: "soft" });
  const column = h(
    "div",
    { class: "stack" },
    !first.you && !kit.tv && joinForm(kit),
    problem.element,
    seats,
    about,
    controls,
  );
  return {
    element: h("div", { class: "page lobby" }, invitation(first, kit), column),
    complain: problem.complain,
    update(room) {
      const hosting = room.you !== null && room.you === room.host;
      const { rounds, rules, seconds } = room.settings;
      about.textContent = [
        plural(Number(rounds), "round"),
        `${rules ?? kit.options.default_rules} rules`,
        seconds && clockText(seconds),
      ]
        .filter(Boolean)
        .join(" · ");
      redrawOn(seats, [room.seats, room.host], () => [
        h("h2", {}, plural(room.seats.length, "player")),
        seatList(room, kit),
      ]);
      redrawOn(controls, hosting, () => [
        hosting
          ? button("Start", () => kit.link.send({ type: "start" }), "primary large")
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
  const problem = problemLine();
  const startsAt = performance.now() + first.starts_in * 1000;
  const draw = () => {
    number.textContent = String(Math.max(1, Math.ceil((startsAt - performance.now()) / 1000)));
  };
  draw();
  every(100, draw, signal);
  const heading = h("h1", {}, `Round ${first.round_number} of ${first.settings.rounds}`);
  return {
    element: h("div", { class: "countdown" }, h("div", { role: "status" }, heading), number, problem.element),
    complain: problem.complain,
    update() {},
  };
}
