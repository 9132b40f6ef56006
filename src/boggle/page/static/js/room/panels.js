// Parts that several of a room's scenes show.

import { button, form } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h, replace } from "../dom.js";
import { addressOf } from "../host.js";
import { remember } from "../memory.js";
import { unreachableNote } from "../share.js";

const NAME = "boggle.name";

/** @param {Room} room */
export const isHosting = (room) => room.you !== null && room.you === room.host;

/** @param {Room} room */
export const seatsInUse = (room) => room.seats.filter((seat) => !seat.left);

export function nameField() {
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 20,
    autocomplete: "nickname",
    autocorrect: "off",
    value: localStorage.getItem(NAME),
  });
  input.addEventListener("input", () => remember(NAME, input.value));
  return h("label", {}, "Your name", input);
}

/** For a visitor who has no seat: the way to take one, or the reason that they cannot. @param {Room} room @param {SceneKit} kit */
export function joinPanel(room, { ask, tv }) {
  if (room.you || tv) return null;
  if (room.removed)
    return h(
      "p",
      { class: "card bad", role: "alert" },
      "The host has removed you from this room. You can still watch.",
    );
  const join = (/** @type {Record<string, string>} */ { name }) => ask({ type: "join", name });
  return h("div", { class: "card" }, form(join, nameField(), h("button", { class: "primary" }, "Take a seat")));
}

/** @param {Room} room @param {SceneKit} kit */
export function invitation({ code, join_url, reachable }, { tv }) {
  return h(
    "section",
    { class: "card stack invitation" },
    h("h1", {}, "Room ", h("span", { class: "code" }, code)),
    h("img", {
      src: addressOf(`/api/rooms/${code}/qr.svg`),
      alt: "QR code of the link to this room",
      width: 200,
      height: 200,
    }),
    h("a", { href: join_url }, join_url),
    !reachable && unreachableNote(),
    !tv && h("a", { href: `#/tv/${code}`, target: "_blank" }, "Show on a TV"),
  );
}

/** Redraws only when `key` has changed, so that an open menu or the focus survives other players' moves.
 * @param {HTMLElement} element @param {unknown} key @param {() => Child[]} draw */
export function redrawOn(element, key, draw) {
  const text = JSON.stringify(key);
  if (drawnFor.get(element) !== text) replace(element, ...draw());
  drawnFor.set(element, text);
}
/** @type {WeakMap<HTMLElement, string>} */
const drawnFor = new WeakMap();

/** @param {SceneKit} kit */
export function leaveButton({ command, latest, signal }) {
  const wording = {
    question: "Leave this room?",
    detail: "Your points stand. If you come back during this match, you get your seat again.",
    yes: "Leave the room",
  };
  return button("Leave", async () => {
    const isMidMatch = latest().round_number > 0 && !latest().match_winners.length;
    if (isMidMatch && !(await confirmed(wording, signal))) return;
    if (await command({ type: "leave" })) location.hash = "#/";
  });
}
