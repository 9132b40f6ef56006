// In the app, where there are no rooms: opens a link that somebody has sent.
import { AS_TYPED, form } from "../controls.js";
import { h } from "../dom.js";
import { addressOf } from "../host.js";
import { gameIn } from "../links.js";

/** @param {Stage} stage */
export async function elsewherePage(stage) {
  const open = form(
    ({ link }) => location.assign(destinationOf(link)),
    h("label", {}, "Link", h("input", { name: "link", required: true, inputmode: "url", ...AS_TYPED })),
    h("p", { class: "soft" }, "A room opens on its server. A challenge or a shared board opens here."),
    h("button", { class: "primary" }, "Open the link"),
  );
  const hosting = h(
    "p",
    {},
    "A room needs a server, and this app has none. One player runs ",
    h("code", {}, "boggle serve --host 0.0.0.0"),
    " on a computer, opens a room there, and shares its link.",
  );
  const challenging = "With no server, finish any game and choose Challenge. A friend then plays against your words.";
  stage.show(
    h(
      "div",
      { class: "page stack" },
      h("h1", {}, "Play together"),
      hosting,
      h("div", { class: "card" }, open),
      h("p", {}, challenging),
    ),
  );
}

/** Where a link leads. It may be typed without its http://, or pasted with the message around it. @param {string} text */
function destinationOf(text) {
  const typed = text.trim();
  if (!/[.:/]/.test(typed)) throw new Error("that is not a link; a room's code alone does not say where its server is");
  const link = addressIn(typed.match(/https?:\/\/\S+/i)?.[0] ?? `http://${typed}`);
  if (link.hash.startsWith("#/challenge/")) return link.hash;
  if (!link.hash && Object.keys(gameIn(link.search)).length) return addressOf(`/${link.search}`);
  if (link.href.startsWith(addressOf("/"))) throw new Error("that is this app's own address, which has no rooms");
  return link.href;
}

/** @param {string} text */
function addressIn(text) {
  try {
    return new URL(text);
  } catch {
    throw new Error("that is not a link");
  }
}
