// Referees games that are played on the table, round after round.
import { get, post } from "../api.js";
import { button, form, ProblemLine, submitForm } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h, notesList, replace } from "../dom.js";
import { doubtCard } from "../doubts.js";
import { rulesNamed } from "../editions.js";
import { lifeWithin, listen } from "../lifetime.js";
import { cameraButtons } from "../photo/camera.js";
import { Claiming } from "../referee/claiming.js";
import { NOTEBOOK_KEY, Notebook, nameOf, newPaper } from "../referee/notebook.js";
import { filledIn, paperCard } from "../referee/papers.js";
import { acceptedList, roundResults } from "../referee/results.js";
import { RoundTimer } from "../referee/timer.js";
import { totalsTable } from "../referee/totals.js";
import { winnersText } from "../scorecards.js";
import { boardField, lengthField, savedList, wordFields } from "../settings.js";
import { readTable, TABLE_FILES } from "../tables.js";

/** @param {Stage} stage */
export async function refereePage(stage) {
  const options = await get("/api/options");
  new RoundPage(stage, options, new Notebook(savedList(options))).open();
}

/** One round. Another round, or another match, gets a new one. */
class RoundPage {
  #papers = h("div", { class: "cards" });
  #fileNotes = h("div");
  #totals = h("div");
  #accepted = h("div");
  #results = h("div", { class: "stack" });
  #problem = new ProblemLine();
  /** It grows with every change, so that a result that comes too late is known. */
  #edition = 0;

  /** @param {Stage} stage @param {Options} options @param {Notebook} notebook */
  constructor(stage, options, notebook) {
    this.stage = stage;
    this.options = options;
    this.notebook = notebook;
    this.round = notebook.round;
    this.life = lifeWithin(stage.signal);
    this.timer = new RoundTimer(notebook, () => this.#rules?.seconds, this.life.signal);
    this.entry = this.#makeForm();
  }

  open() {
    const { earlier, isScored } = this.notebook;
    this.#drawPapers();
    this.#drawAccepted();
    const title = earlier.length ? `Round ${earlier.length + 1}` : "Referee";
    const heading = h(
      "div",
      { class: "row spread" },
      h("h1", {}, title),
      h(
        "div",
        { class: "row" },
        earlier.length > 0 && button(`Back to round ${earlier.length}`, () => this.#goBack()),
        button("New match", () => this.#startNewMatch()),
      ),
    );
    this.#drawTotals();
    const parts = [heading, this.#totals, this.timer.element, this.entry, this.#accepted, this.#results];
    this.stage.show(h("div", { class: "page wide stack referee" }, ...parts));
    if (isScored) submitForm(this.entry);
    // Another tab's changes would otherwise be lost at this one's next.
    listen(
      window,
      "storage",
      ({ key }) => key === NOTEBOOK_KEY && this.#turnTo(() => this.notebook.load()),
      this.life.signal,
    );
  }

  get #rules() {
    return rulesNamed(this.options, String(this.notebook.rules.rules ?? ""));
  }

  #makeForm() {
    const { notebook, round } = this;
    const board = boardField(round.board);
    const chosen = /** @type {Record<string, string>} */ (notebook.rules);
    const shortest = lengthField("Shortest word", chosen.min_length);
    const rules = h("div", { class: "fields" }, shortest, ...wordFields(this.options, chosen));
    const label = h("label", {}, "The board on the table, a row on each line", board);
    const entry = form(
      () => this.#score(),
      h("div", { class: "cards" }, h("div", { class: "stack" }, label, cameraButtons(board, this.life.signal)), rules),
      this.#papers,
      h(
        "div",
        { class: "row end" },
        h("button", { class: "primary" }, "Score the game"),
        button("Add a player", () => this.#addPlayer(), "repeatable"),
        h("label", {}, "Or a CSV with a column for each player", this.#makeFileField()),
      ),
      this.#fileNotes,
      this.#problem.element,
    );
    entry.addEventListener("input", () => {
      round.board = board.value;
      notebook.rules = filledIn(rules);
      this.timer.draw();
      this.#changed();
    });
    return entry;
  }

  #makeFileField() {
    const field = h("input", { type: "file", accept: TABLE_FILES });
    field.addEventListener("change", () =>
      this.#problem.attempt(async () => {
        const [file] = field.files ?? [];
        if (!file) return;
        const { text, notes: fileNotes } = await readTable(file, this.stage.signal).finally(() => {
          field.value = ""; // so that the same file can be chosen again, once it is mended
        });
        const { players, notes } = await post("/api/referee/file", { body: { text } });
        const wording = {
          question: "Replace the lists?",
          detail: "The words that are here are lost.",
          yes: "Replace them",
        };
        if (this.round.players.some(({ words }) => words) && !(await confirmed(wording, this.life.signal))) return;
        this.notebook.takeTable(players, [...fileNotes, ...notes]);
        this.#changed();
        this.#drawPapers();
      }),
    );
    return field;
  }

  /** The last result must not pass for this one. */
  #changed() {
    this.#edition += 1;
    this.notebook.isScored = false;
    this.notebook.save();
    replace(this.#results);
    this.#drawAccepted();
    this.#drawTotals();
  }

  /** @param {Record<string, number>} [points] this round's, once it is scored */
  #totalsTable(points) {
    const { earlier } = this.notebook;
    return (
      earlier.length > 0 && totalsTable(points ? [...earlier, { ...this.round, points }] : earlier, this.round.players)
    );
  }

  /** @param {Record<string, number>} [points] */
  #drawTotals(points) {
    const table = this.#totalsTable(points);
    replace(this.#totals, table).hidden = !table;
  }

  #drawPapers() {
    const cards = this.round.players.map((paper) =>
      paperCard(paper, this.notebook, {
        claim: () => this.#claimFor(paper),
        remove: () => this.#remove(paper),
        changed: () => this.#changed(),
      }),
    );
    replace(this.#papers, ...cards);
    replace(this.#fileNotes, notesList(this.round.fileNotes));
  }

  /** @param {Entry[]} verdicts */
  #drawAccepted(verdicts = []) {
    replace(
      this.#accepted,
      acceptedList(this.round.accepted, verdicts, (word) => this.#rule(word, false)),
    );
  }

  #addPlayer() {
    this.round.players.push(newPaper());
    this.notebook.save();
    this.#drawPapers();
  }

  /** Their points from earlier rounds stay in the totals. @param {import("../referee/notebook.js").Paper} paper */
  async #remove(paper) {
    const { players } = this.round;
    const question = `Remove ${nameOf(paper, players.indexOf(paper))}?`;
    const wording = { question, detail: "Their words for this round are lost.", yes: "Remove" };
    if (paper.words && !(await confirmed(wording, this.life.signal))) return;
    players.splice(players.indexOf(paper), 1);
    this.#changed();
    this.#drawPapers();
  }

  /** @param {import("../referee/notebook.js").Paper} reader */
  async #claimFor(reader) {
    const { board, players } = this.round;
    const usual = Number(this.notebook.rules.min_length) || this.#rules?.min_length || 1;
    const hosts = this.options.default_min_length;
    const shortest = Math.min(usual, hosts ?? usual, ...players.map(({ min_length }) => min_length ?? usual));
    const onChange = () => {
      this.#changed();
      this.#drawPapers();
    };
    await this.#problem.attempt(async () => {
      if (!board.trim()) throw new Error("give the board first: take a photo of it, or type it");
      const body = { ...this.notebook.rules, board, min_length: shortest };
      new Claiming(await post("/api/referee/words", { body }), players, reader, onChange).open(this.life.signal);
    });
  }

  /** @param {boolean} staysPut whether the page keeps its place, as it does when a word is accepted */
  async #score(staysPut = false) {
    const detail = "Scoring stops it, and shows every answer.";
    const wording = { question: "The timer is still running", detail, yes: "Score it", no: "Keep playing" };
    const isEarly = this.notebook.timer.endsAt && !this.notebook.isScored;
    if (isEarly && !(await confirmed(wording, this.life.signal))) return;
    const edition = this.#edition;
    const { board, accepted } = this.round;
    const playing = this.round.players
      .map((paper, place) => ({ paper, name: nameOf(paper, place) }))
      .filter(({ paper }) => paper.name || paper.words);
    const players = playing.map(({ paper: { words = "", min_length, from_table, count, skip }, name }) => {
      return { name, words, min_length, from_table, count, skip };
    });
    this.#problem.element.hidden = true;
    const game = await post("/api/referee", { body: { ...this.notebook.rules, board, players, accept: accepted } });
    if (edition !== this.#edition || this.life.signal.aborted) return;
    if (!this.notebook.isScored && !staysPut) this.timer.pause();
    this.notebook.isScored = true;
    this.notebook.save();
    const points = playing.map(({ paper }, place) => [paper.id, game.players[place].score ?? 0]);
    const heading = game.doubts.length
      ? this.#showDoubts(game.doubts, playing)
      : this.#showResults(game, Object.fromEntries(points));
    heading.focus({ preventScroll: true });
    if (!staysPut) (accepted.length ? this.#accepted : heading).scrollIntoView();
  }

  /** There is no result until each is settled. Gives their heading.
   * @param {RefereedGame["doubts"]} doubts @param {{paper: import("../referee/notebook.js").Paper, name: string}[]} playing */
  #showDoubts(doubts, playing) {
    const heading = h("h2", { class: "verdict", tabindex: -1 }, "Before the game is scored");
    const cards = doubts.map((doubt) => {
      const { paper, name } = playing[doubt.player];
      const settle = (/** @type {boolean} */ counts) => {
        const ruling = counts ? "count" : "skip";
        paper[ruling] = [...(paper[ruling] ?? []), doubt.text];
        return this.#scoreAgain();
      };
      return doubtCard(doubt, settle, `${name}, line ${doubt.line}: `);
    });
    replace(this.#results, heading, ...cards);
    this.#results.inert = false;
    return heading;
  }

  /** A way back from the answers to those questions, if there are any. */
  #askAgainButton() {
    const answered = this.round.players.filter(({ count, skip }) => count?.length || skip?.length);
    const askAgain = () => {
      for (const paper of answered) Object.assign(paper, { count: [], skip: [] });
      return this.#scoreAgain();
    };
    return answered.length > 0 && h("div", { class: "row" }, button("Ask again about headings", askAgain));
  }

  /** Gives their heading. @param {RefereedGame} game @param {Record<string, number>} points by each player's id */
  #showResults(game, points) {
    const { earlier } = this.notebook;
    const prize = earlier.length ? `round ${earlier.length + 1}` : "";
    const heading = h("h2", { class: "verdict", tabindex: -1 }, winnersText(game.winners, prize));
    const next = button("Next round", () => this.#turnTo(() => this.notebook.startNextRound(points)), "primary");
    this.#drawAccepted(game.accepted);
    this.#drawTotals(points);
    replace(
      this.#results,
      h("div", { class: "row spread" }, heading, next),
      notesList(game.notes),
      this.#askAgainButton(),
      this.#totalsTable(points),
      roundResults(game, { accept: (word) => this.#rule(word, true), undo: (word) => this.#rule(word, false) }),
    );
    this.#results.inert = false;
    return heading;
  }

  /** @param {string} word @param {boolean} counts */
  async #rule(word, counts) {
    const others = this.round.accepted.filter((other) => other !== word);
    this.round.accepted = counts ? [...others, word] : others;
    if (this.notebook.isScored) await this.#scoreAgain();
    else this.#changed();
  }

  async #scoreAgain() {
    this.notebook.save();
    // The old result stays in place until the new one comes, so that the next word to accept is still in sight.
    this.#edition += 1;
    this.#results.inert = true;
    await this.#problem.attempt(() => this.#score(true));
    if (!this.#problem.element.hidden) this.#changed();
  }

  async #goBack() {
    const wording = { question: "Drop this round?", detail: "Its board and its words are lost.", yes: "Drop it" };
    if (this.notebook.hasBegun && !(await confirmed(wording, this.life.signal))) return;
    this.#turnTo(() => this.notebook.goBackARound());
  }

  async #startNewMatch() {
    const detail = "The board, the words and the totals are cleared. The players stay.";
    const wording = { question: "Start a new match?", detail, yes: "Clear them" };
    const hasAnything = this.notebook.hasBegun || this.notebook.earlier.length > 0;
    if (hasAnything && !(await confirmed(wording, this.life.signal))) return;
    this.#turnTo(() => this.notebook.startNewMatch());
  }

  /** @param {() => void} changeRound */
  #turnTo(changeRound) {
    this.life.abort();
    changeRound();
    new RoundPage(this.stage, this.options, this.notebook).open();
  }
}
