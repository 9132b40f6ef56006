// Parts that several of a room's scenes show.
import { addressOf } from "../api.js";
import { button, dropDown, h, replace, valuesOf } from "../dom.js";
import { boardFields, forServer, lengthField, opponentField, wordFields } from "../settings.js";

const NAME = "boggle.name";

export function nameField() {
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 20,
    autocomplete: "nickname",
    value: localStorage.getItem(NAME),
  });
  input.addEventListener("input", () => localStorage.setItem(NAME, input.value));
  return h("label", {}, "Your name", input);
}

/** @param {SceneKit} kit */
export function joinForm({ link }) {
  const element = h("form", { class: "card stack" }, nameField(), h("button", { class: "primary" }, "Take a seat"));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    link.send({ type: "join", name: valuesOf(element).name });
  });
  return element;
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
    !reachable &&
      h(
        "p",
        { class: "soft" },
        "Only this computer can join. To let phones in, start the server with: boggle serve --host 0.0.0.0",
      ),
    !tv && h("a", { href: `#/tv/${code}`, target: "_blank" }, "Show on a TV"),
  );
}

/** The list of players, with the host's controls. @param {Room} room @param {SceneKit} kit */
export function seatList(room, { link }) {
  const hosting = room.you !== null && room.you === room.host;
  const rows = room.seats.map((seat) => {
    const tags = [
      seat.id === room.host && "host",
      seat.id === room.you && "you",
      !seat.present && "away",
      !hosting && seat.min_length && `${seat.min_length}+ letters`,
    ];
    const handicap = lengthField(`Shortest word for ${seat.name}`, seat.min_length, ["", "No handicap"]);
    handicap.addEventListener("change", () =>
      link.send({
        type: "handicap",
        seat: seat.id,
        min_length: Number(handicap.querySelector("select")?.value) || null,
      }),
    );
    const remove = h(
      "button",
      {
        type: "button",
        class: "plain",
        "aria-label": `Remove ${seat.name}`,
        onclick: () => link.send({ type: "remove", seat: seat.id }),
      },
      "✕",
    );
    remove.disabled = seat.id === room.you;
    const name = h(
      "span",
      {},
      h("b", {}, seat.name),
      " ",
      h("span", { class: "soft" }, tags.filter(Boolean).join(", ")),
    );
    return h("li", {}, name, hosting && handicap, hosting && remove);
  });
  return h("ul", { class: "seats" }, ...rows);
}

/** @param {Room} room @param {SceneKit} kit */
export function hostSettings(room, { link, options }) {
  const chosen = Object.fromEntries(Object.entries(room.settings).map(([name, value]) => [name, String(value ?? "")]));
  const rounds = dropDown(
    "Rounds",
    "rounds",
    ["1", "2", "3", "5", "7", "10"].map((n) => [n]),
    chosen.rounds,
  );
  const fields = h(
    "form",
    { class: "fields" },
    rounds,
    ...wordFields(options, chosen),
    ...boardFields(options, chosen),
  );
  fields.addEventListener("change", () => link.send({ type: "settings", settings: forServer(valuesOf(fields)) }));
  const add = button("Add a computer", () =>
    link.send({ type: "add-computer", opponent: valuesOf(computer).opponent }),
  );
  /** @type {HTMLFormElement} */
  const computer = h("form", { class: "row end" }, opponentField(options, { opponent: "casual" }), add);
  return h("div", { class: "stack" }, computer, fields);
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
export const leaveButton = ({ link }) =>
  button("Leave", () => {
    link.send({ type: "leave" });
    location.hash = "#/";
  });

export function problemLine() {
  const element = h("p", { class: "bad", role: "alert" });
  return { element, complain: (/** @type {string} */ text) => void replace(element, text) };
}
