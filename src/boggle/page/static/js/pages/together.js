// Opens a room, or finds one by its code.
import { get, post } from "../api.js";
import { AS_TYPED, form } from "../controls.js";
import { h } from "../dom.js";
import { nameField } from "../room/panels.js";
import { roomLinks } from "../unfinished.js";

/** @param {Stage} stage */
export async function togetherPage(stage) {
  const enter = (/** @type {string} */ code) =>
    location.assign(`#/room/${encodeURIComponent(code.replace(/\s/g, "").toUpperCase())}`);
  const open = form(
    async ({ name }) => {
      const room = await post("/api/rooms", { body: { name } });
      enter(room.code);
    },
    h("h2", {}, "Host a game"),
    nameField(),
    h("button", { class: "primary" }, "Open a room"),
  );
  const code = h("input", {
    name: "code",
    required: true,
    maxlength: 10,
    ...AS_TYPED,
    autocapitalize: "characters",
    class: "code",
  });
  const join = form(
    async (values) => enter(values.code),
    h("h2", {}, "Join a game"),
    h("label", {}, "Room code", code),
    h("button", { class: "primary" }, "Join"),
  );
  const about =
    "Up to 12 people play the same board at once, each on their own device. A word that two players find is struck out.";
  stage.show(
    h(
      "div",
      { class: "page stack" },
      h("h1", {}, "Play together"),
      h("p", {}, about),
      roomLinks(await get("/api/rooms")),
      h("div", { class: "cards" }, h("div", { class: "card" }, open), h("div", { class: "card" }, join)),
    ),
  );
}
