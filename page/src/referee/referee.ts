// The notebook as this browser keeps it, and the service's result for its round.
import { batch, type Signal, signal } from "@preact/signals";
import { post } from "../api/calls";
import type { Options, RefereedGameView, RefereeRequest, RulesView } from "../api/schema";
import { listen } from "../browser/lifetime";
import { remember } from "../browser/memory";
import { type Choices, changed, rulesNamed, savedAndOffered } from "../settings/choices";
import { t } from "../text/strings";
import { listOn, type Notebook, opened, requestToScore, stopped } from "./notebook";

const KEY = "boggle.referee";

/** `ids` are those of the game's players. */
export type Result = { game: RefereedGameView; ids: string[]; body: RefereeRequest; of: Notebook };

export class Referee {
  readonly notebook: Signal<Notebook>;
  /** It is for the round as it stands, or as it stood just before a ruling. */
  readonly result = signal<Result | null>(null);
  /** It is false while the browser's storage is full. */
  readonly isKept = signal(true);
  readonly options: Options;
  readonly life: AbortSignal;

  constructor(options: Options, life: AbortSignal) {
    this.options = options;
    this.life = life;
    const read = () => opened(localStorage.getItem(KEY), changed({}, { words: savedAndOffered(options).words }));
    this.notebook = signal(read());
    // Another tab's changes would otherwise be lost at this one's next.
    listen(window, "storage", ({ key }) => key === KEY && this.#show(read(), null), life);
  }

  /** The notebook's rules, as the menus hold them. */
  get choices(): Choices {
    const entries = Object.entries(this.notebook.value.rules).map(([name, value]) => [name, String(value)]);
    return changed({}, Object.fromEntries(entries));
  }

  get rules(): RulesView | undefined {
    return rulesNamed(this.options, this.choices.rules);
  }

  /** A phone may close the page while its camera is open, so every change is kept at once. */
  change(edit: (book: Notebook) => Notebook, result: Result | null = null): void {
    if (this.life.aborted) return; // a late reply must not overwrite what a later visit has kept
    this.#show(edit(this.notebook.value), result);
    this.isKept.value = remember(KEY, JSON.stringify(this.notebook.value));
  }

  /** The old result stays until the new one comes, so that the next word to settle is still in sight. */
  rule(edit: (book: Notebook) => Notebook): void {
    this.change(edit, this.result.value);
  }

  /** Scores the round, stops the timer, and shows the result. */
  async score(): Promise<void> {
    const result = await this.#ask();
    if (result) this.change((book) => ({ ...book, isScored: true, timer: stopped(book.timer, Date.now()) }), result);
  }

  /** Brings the result of a round that is already scored up to date. */
  async rescore(): Promise<void> {
    if (!this.isCurrent(this.result.value)) this.result.value = (await this.#ask()) ?? this.result.value;
  }

  isCurrent(result: Pick<Result, "of"> | null): boolean {
    const { round, rules } = this.notebook.value;
    return result?.of.round === round && result.of.rules === rules;
  }

  /** The board's words, down to the shortest that anybody may have, and how each list so far is read. */
  async wordsToClaim() {
    const { round, rules } = this.#withBoard();
    const usual = Number(rules.min_length) || this.rules?.min_length || 1;
    const handicaps = round.players.map(({ min_length }) => min_length ?? usual);
    const min_length = Math.min(usual, this.options.default_min_length ?? usual, ...handicaps);
    const players = round.players.map((paper) => listOn(paper, round));
    return post("/api/referee/words", { body: { ...rules, board: round.board, min_length, players } });
  }

  /** It gives nothing, and throws nothing, if the round has changed in the meantime. */
  async #ask(): Promise<Result | undefined> {
    const asked = { of: this.#withBoard(), ...requestToScore(this.notebook.value) };
    try {
      const game = await post("/api/referee", { body: asked.body });
      return this.isCurrent(asked) ? { ...asked, game } : undefined;
    } catch (error) {
      if (this.isCurrent(asked)) throw error;
    }
  }

  #withBoard(): Notebook {
    const book = this.notebook.value;
    if (!book.round.board.trim()) throw new Error(t("give the board first: take a photo of it, or type it"));
    return book;
  }

  #show(book: Notebook, result: Result | null): void {
    batch(() => {
      this.notebook.value = book;
      this.result.value = result;
    });
  }
}
