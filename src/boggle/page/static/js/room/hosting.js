// The list of players and the rules, with the controls that the host has over them.
import { button, dropDown, valuesOf } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h } from "../dom.js";
import { boardFields, forServer, lengthField, opponentField, wordFields } from "../settings.js";
import { isHosting, seatsInUse } from "./panels.js";

const ROUNDS = [1, 2, 3, 5, 7, 10];
const BOARDS = [
  ["", "Rolled here"],
  ["true", "On the table"],
];

/** @param {Room} room @param {SceneKit} kit */
export function seatList(room, kit) {
  const hosting = isHosting(room);
  const rows = seatsInUse(room).map((seat) => {
    const tags = [
      seat.id === room.host && "host",
      seat.id === room.you && "you",
      !seat.present && "away",
      !hosting && seat.min_length && `${seat.min_length}+ letters`,
    ];
    const about = h("span", { class: "soft" }, tags.filter(Boolean).join(", "));
    const name = h("span", {}, h("b", {}, seat.name), " ", about);
    return h("li", {}, name, hosting && handicapField(seat, kit), hosting && removeButton(seat, room, kit));
  });
  return h("ul", { class: "seats" }, ...rows);
}

/** @param {Seat} seat @param {SceneKit} kit */
function handicapField(seat, { command }) {
  const field = lengthField(`Shortest word for ${seat.name}`, seat.min_length, ["", "No handicap"]);
  field.addEventListener("change", () =>
    command({ type: "handicap", seat: seat.id, min_length: Number(field.querySelector("select")?.value) || null }),
  );
  return field;
}

/** @param {Seat} seat @param {Room} room @param {SceneKit} kit */
function removeButton(seat, room, { command, signal }) {
  const wording = {
    question: `Remove ${seat.name}?`,
    detail: seat.opponent ? "Any points that it has stand." : "They cannot take a seat in this room again.",
    yes: "Remove",
  };
  const remove = async () => (await confirmed(wording, signal)) && command({ type: "remove", seat: seat.id });
  const element = button("✕", remove, "plain", `Remove ${seat.name}`);
  element.disabled = seat.id === room.you;
  return element;
}

/** @param {Room} room @param {SceneKit} kit */
export function hostSettings(room, kit) {
  const { options, command } = kit;
  const chosen = Object.fromEntries(Object.entries(room.settings).map(([name, value]) => [name, String(value ?? "")]));
  const choices = ROUNDS.map((count) => [String(count)]);
  const rounds = dropDown("Rounds", "rounds", choices, chosen.rounds);
  const roundsMenu = rounds.querySelector("select");
  const fields = h(
    "form",
    { class: "fields" },
    dropDown("Board", "on_the_table", BOARDS, chosen.on_the_table),
    ...wordFields(options, chosen),
    rounds,
    ...boardFields(options, chosen),
  );
  function offerDiceOnlyToRoll() {
    const isOnTheTable = "on_the_table" in valuesOf(fields);
    for (const menu of fields.querySelectorAll("[name=dice], [name=size]"))
      menu.parentElement?.toggleAttribute("hidden", isOnTheTable);
  }
  offerDiceOnlyToRoll();
  fields.addEventListener("change", offerDiceOnlyToRoll);
  fields.addEventListener("change", async () => {
    /** @type {Schemas["RoomSettings-Input"]} */
    const settings = forServer(valuesOf(fields));
    settings.on_the_table = "on_the_table" in settings;
    if (await mayChangeRoundsTo(Number(settings.rounds), kit)) await command({ type: "settings", settings });
    else if (roundsMenu) roundsMenu.value = String(kit.latest().settings.rounds);
  });
  const addComputer = () => command({ type: "add-computer", opponent: valuesOf(computer).opponent });
  /** @type {HTMLFormElement} */
  const computer = h(
    "form",
    { class: "row end" },
    opponentField(options.opponents, { opponent: "casual" }),
    button("Add a computer", addComputer),
  );
  return h("div", { class: "stack" }, computer, fields);
}

/** It asks first if so few rounds would end the match. @param {number} rounds @param {SceneKit} kit */
async function mayChangeRoundsTo(rounds, { latest, signal }) {
  const { round_number, match_winners, dropped } = latest();
  if (match_winners.length || dropped || rounds > round_number) return true;
  const detail = "That many rounds have been played, so the totals would be final.";
  return confirmed({ question: "End the match now?", detail, yes: "End the match" }, signal);
}
