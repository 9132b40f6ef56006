// Scores a game that was played on the table.
import { get, post } from "../api.js";
import { BoardWidget } from "../board.js";
import { AS_TYPED, button, form, ProblemLine, readText, submitForm } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { Explorer } from "../explorer.js";
import { remember } from "../memory.js";
import { resultsLayout, scorecard, winnersText } from "../scorecards.js";
import { boardField, forServer, lengthField, savedList, wordFields } from "../settings.js";

const DRAFT = "boggle.referee";

/** @param {Stage} stage */
export async function refereePage(stage) {
  const options = await get("/api/options");
  const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? "null") ?? savedList(options);
  const lists = h("div", { class: "cards" }, ...(draft.players ?? [{}, {}]).map(listCard));
  const shared = h(
    "div",
    { class: "fields" },
    lengthField("Shortest word", draft.min_length),
    ...wordFields(options, draft),
  );
  const board = boardField(draft.board);
  const results = h("div", { class: "stack" });
  /** @type {string[]} */
  let accepted = [];
  board.addEventListener("input", () => {
    accepted = [];
  });

  const request = () => ({ board: board.value, ...filledIn(shared), players: [...lists.children].map(listOn) });
  const saveDraft = () => remember(DRAFT, JSON.stringify(request()), sessionStorage);
  async function score() {
    const asked = request();
    const players = asked.players
      .map((list, n) => ({ name: `Player ${n + 1}`, words: "", ...list }))
      .filter((list, n) => list.words || asked.players[n].name);
    replace(results); // the last result must not pass for this one
    const game = await post("/api/referee", { body: { ...asked, players, accept: accepted } });
    const heading = h("h2", { class: "verdict", tabindex: -1 }, winnersText(game.winners));
    replace(
      results,
      heading,
      notesList(game.notes),
      draw(game, (word) => {
        accepted.push(word);
        submitForm(entry);
      }),
    );
    heading.focus();
    heading.scrollIntoView();
  }

  const problem = new ProblemLine();
  const fileNotes = h("div");
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt" });
  file.addEventListener("change", () =>
    problem.attempt(async () => {
      const [chosen] = file.files ?? [];
      if (!chosen) return;
      replace(fileNotes);
      const table = await post("/api/referee/file", { body: { text: await readText(chosen) } });
      replace(lists, ...table.players.map(listCard));
      replace(fileNotes, notesList(table.notes));
      saveDraft();
    }),
  );
  const entry = form(
    score,
    h("div", { class: "cards" }, h("label", {}, "The board on the table, a row on each line", board), shared),
    lists,
    h(
      "div",
      { class: "row end" },
      h("button", { class: "primary" }, "Score the game"),
      button("Add a player", () => lists.append(listCard({})), "repeatable"),
      h("label", {}, "Or a CSV with a column for each player", file),
    ),
    fileNotes,
    problem.element,
  );
  entry.addEventListener("input", saveDraft);
  stage.show(h("div", { class: "page wide stack" }, h("h1", {}, "Referee a game on paper"), entry, results));
}

/** @param {Partial<PaperList>} list */
function listCard({ name, words, min_length, from_table }) {
  return h(
    "div",
    { class: "card stack", "data-heading": from_table && name },
    h(
      "div",
      { class: "fields" },
      h("label", {}, "Name", h("input", { name: "name", maxlength: 40, value: name })),
      lengthField("Handicap", min_length),
    ),
    h("label", {}, "Words", h("textarea", { name: "words", rows: 4, ...AS_TYPED }, words)),
  );
}

/** The list on a card. Once somebody has changed a name, it is no longer just the top of a table's column.
 * @param {Element} card @returns {Partial<PaperList>} */
function listOn(card) {
  /** @type {Partial<PaperList>} */
  const list = filledIn(card);
  return { ...list, from_table: list.name === card.getAttribute("data-heading") };
}

/** The values of the fields that are not blank. @param {Element} part @returns {object} */
function filledIn(part) {
  const fields = /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("[name]")]);
  return forServer(
    Object.fromEntries(fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value.trim()])),
  );
}

/** @param {RefereedGame} game @param {(word: string) => void} accept */
function draw({ board, players }, accept) {
  const explorer = new Explorer(new BoardWidget(board));
  const cards = players.map((player) => {
    const refusals = player.refused.map(({ word, verdict, reason }) =>
      h(
        "li",
        {},
        h("b", {}, word),
        `: ${reason} `,
        verdict === "not-in-list" && button(`Accept ${word}`, () => accept(word), "chip claim"),
      ),
    );
    return scorecard(
      player,
      explorer,
      refusals.length > 0 &&
        h("div", { class: "word-group" }, h("h3", {}, "Refused"), h("ul", { class: "refusals" }, ...refusals)),
    );
  });
  return resultsLayout(explorer, ...cards);
}
