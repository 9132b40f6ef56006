// All that the referee knows of a match, as plain values. Each change gives a new notebook.
// The browser keeps it as JSON, so these types are a stored format: a field may be added only as an optional one.
import type { PaperList, RefereeRequest } from "../api/schema";
import { newId } from "../browser/memory";
import { t } from "../text/strings";

/** A player and their list, in one round. Totals go by `id`. */
export type Paper = Partial<PaperList> & {
  id: string;
  /** The id of the player whose name was typed over. */
  replaces?: string;
  /** What a player with no name goes by, if it is not their place. */
  number?: number;
};
/** The rules, the word list and the shortest word, as a request has them. */
export type Rules = Record<string, string | number>;
export type Round = { board: string; players: Paper[]; accepted: string[]; fileNotes: string[] };
/** Each player's points, by their id. */
export type Points = Record<string, number>;
type PastRound = Round & { points: Points; rules?: Rules };
/** `seconds` is empty for the rules' own. It has `endsAt`, a time of day, while it runs, and `remaining` once stopped. */
export type Timer = { seconds: string; remaining?: number; endsAt?: number };

export type Notebook = {
  round: Round;
  earlier: PastRound[];
  rules: Rules;
  timer: Timer;
  /** Whether this round's result is on show. */
  isScored: boolean;
};

/** The notebook in the text that was kept, or with no text, a new one under these rules. */
export const opened = (text: string | null, rules: Rules): Notebook => ({
  round: newRound([{ id: newId() }, { id: newId() }]),
  earlier: [],
  rules,
  timer: { seconds: "" },
  isScored: false,
  ...JSON.parse(text ?? "null"),
});

const newRound = (players: Paper[]): Round => ({
  board: "",
  players: players.map(({ id, name, number, min_length }) => ({ id, name, number, min_length })),
  accepted: [],
  fileNotes: [],
});

// The round

export const withRound = (book: Notebook, changes: Partial<Round>): Notebook => ({
  ...book,
  round: { ...book.round, ...changes },
});

export const withPaper = (book: Notebook, id: string, changes: Partial<Paper>): Notebook =>
  withRound(book, { players: book.round.players.map((paper) => (paper.id === id ? { ...paper, ...changes } : paper)) });

export const hasWords = ({ words }: Paper): boolean => Boolean(words?.trim());

/** Whether anything has been entered for this round but the players. */
export const hasBegun = ({ board, players }: Round): boolean => Boolean(board.trim()) || players.some(hasWords);

/** Whether the table counts a word that the list lacks. */
export function withRuling(book: Notebook, word: string, counts: boolean): Notebook {
  const others = book.round.accepted.filter((other) => other !== word);
  return withRound(book, { accepted: counts ? [...others, word] : others });
}

/** Whether a part of a player's list is words, or else a heading. */
export function withDoubtSettled(book: Notebook, id: string, text: string, counts: boolean): Notebook {
  const paper = book.round.players.find((each) => each.id === id);
  const [count, skip] = [paper?.count, paper?.skip].map((texts = []) => texts.filter((other) => other !== text));
  return withPaper(book, id, counts ? { count: [...count, text], skip } : { count, skip: [...skip, text] });
}

export const hasSettledDoubts = ({ players }: Round): boolean =>
  players.some(({ count, skip }) => count?.length || skip?.length);

export const withDoubtsReopened = (book: Notebook): Notebook =>
  withRound(book, { players: book.round.players.map((paper) => ({ ...paper, count: [], skip: [] })) });

/** What to ask the service, and the id of each player in it. One with neither a name nor words is not playing. */
export function requestToScore({ round, rules }: Notebook): { body: RefereeRequest; ids: string[] } {
  const playing = round.players.filter((paper) => givenName(paper) || hasWords(paper));
  const players = playing.map((paper) => listOn(paper, round));
  return { body: { ...rules, board: round.board, players, accept: round.accepted }, ids: playing.map(({ id }) => id) };
}

export function listOn(paper: Paper, round: Round): PaperList {
  const { words = "", min_length, from_table, count, skip } = paper;
  return { name: nameOf(paper, round), words: words.trim(), min_length, from_table, count, skip };
}

// The players

const givenName = ({ name = "" }: Paper): string => name.trim();

const numberOf = (paper: Paper, { players }: Round): number => paper.number ?? players.indexOf(paper) + 1;

/** What one of a round's players is called, though they may have given no name. */
export const nameOf = (paper: Paper, round: Round): string =>
  givenName(paper) || t("Player {number}", { number: numberOf(paper, round) });

const isCalled = (paper: Paper, name: string) => givenName(paper).toLowerCase() === name.trim().toLowerCase();

/** Each player who has points, in the last round that they played. */
function scorersIn(rounds: PastRound[]): { paper: Paper; round: Round }[] {
  const all = rounds.flatMap((round) =>
    round.players.filter(({ id }) => id in round.points).map((paper) => ({ paper, round })),
  );
  return [...new Map(all.map((scorer) => [scorer.paper.id, scorer])).values()];
}

/** They take no number that is still in the totals. */
export function withPlayerAdded(book: Notebook): Notebook {
  const numbers = [book.round, ...book.earlier].flatMap((round) => round.players.map((each) => numberOf(each, round)));
  return withRound(book, { players: [...book.round.players, { id: newId(), number: Math.max(0, ...numbers) + 1 }] });
}

/** Their points stay in the totals, and those with no name keep their numbers. */
export function withPlayerRemoved(book: Notebook, id: string): Notebook {
  const numbered = book.round.players.map((paper) => ({ ...paper, number: numberOf(paper, book.round) }));
  return withRound(book, { players: numbered.filter((paper) => paper.id !== id) });
}

/** Points go with a name. A new one is a new player, unless it is for someone who had given none. */
export function withName(book: Notebook, paper: Paper, name: string): Notebook {
  const scorers = scorersIn(book.earlier).map((scorer) => scorer.paper);
  const free = scorers.filter(({ id }) => id === paper.id || !isSeated(book, id));
  const before = free.find(({ id }) => id === (paper.replaces ?? paper.id));
  const namesake = free.find((scorer) => name.trim() && isCalled(scorer, name));
  const known = namesake ?? (before && !givenName(before) ? before : undefined);
  return withPaper(book, paper.id, {
    name,
    id: known?.id ?? (scorers.some(({ id }) => id === paper.id) ? newId() : paper.id),
    replaces: known === before ? undefined : before?.id,
    from_table: false, // it is no longer just the top of a table's column
  });
}

const isSeated = ({ round }: Notebook, id?: string) => round.players.some((paper) => paper.id === id);

/** The player whose name was typed over, if it may only have been corrected. */
export function replacedBy(book: Notebook, paper: Paper): { id: string; name: string } | undefined {
  const scorers = scorersIn(book.earlier).map((scorer) => scorer.paper);
  const isNew = givenName(paper) && !scorers.some(({ id }) => id === paper.id);
  const gone = scorers.find(({ id }) => id === paper.replaces && !isSeated(book, id));
  return isNew && gone ? { id: gone.id, name: givenName(gone) } : undefined;
}

/** A table's lists in place of these. A player who is known by name keeps their points and their handicap. */
export function withTable(book: Notebook, lists: PaperList[], fileNotes: string[]): Notebook {
  const known = [book.round, ...book.earlier].flatMap(({ players }) => players);
  const players: Paper[] = [];
  for (const list of lists) {
    const same = known.find((paper) => isCalled(paper, list.name) && !players.some(({ id }) => id === paper.id));
    players.push({ ...list, id: same?.id ?? newId(), min_length: same?.min_length });
  }
  return withRound(book, { players, fileNotes });
}

// The match

const begun = (book: Notebook, round: Round, isScored = false): Notebook => ({
  ...book,
  round,
  isScored,
  timer: { seconds: book.timer.seconds },
});

export const nextRound = (book: Notebook, points: Points): Notebook =>
  begun(
    { ...book, earlier: [...book.earlier, { ...book.round, points, rules: book.rules }] },
    newRound(book.round.players),
  );

/** This round is dropped, and the one before it is open to correction again. */
export function previousRound(book: Notebook): Notebook {
  if (!book.earlier.length) return book;
  const { points: _, rules = book.rules, ...round } = book.earlier[book.earlier.length - 1];
  return begun({ ...book, rules, earlier: book.earlier.slice(0, -1) }, round, true);
}

/** The players stay. */
export const newMatch = (book: Notebook): Notebook =>
  begun({ ...book, earlier: [] }, newRound(book.round.players.map((paper) => ({ ...paper, number: undefined }))));

/** `points` has nothing for a round that the player missed. */
export type Total = { id: string; name: string; total: number; points: (number | undefined)[] };

/** The leader is first. They include this round if its points are given. */
export function totalsOf(book: Notebook, latest?: Points): Total[] {
  const rounds = latest ? [...book.earlier, { ...book.round, points: latest }] : book.earlier;
  const totals = scorersIn(rounds).map(({ paper, round }) => {
    const { id } = paper;
    const renamed = book.round.players.find((seated) => seated.id === id && givenName(seated));
    const points = rounds.map((each) => each.points[id]);
    const total = points.reduce((sum, each = 0) => sum + each, 0);
    return { id, name: renamed ? givenName(renamed) : nameOf(paper, round), total, points };
  });
  return totals.sort((a, b) => b.total - a.total);
}

// The timer. It goes by the time of day, so it runs on through a reload, or while the phone sleeps.

export const secondsLeft = ({ endsAt, remaining }: Timer, limit: number, now: number): number =>
  endsAt ? Math.max(0, (endsAt - now) / 1000) : (remaining ?? limit);

/** One that has run out starts afresh. */
export const started = (timer: Timer, limit: number, now: number): Timer => ({
  seconds: timer.seconds,
  endsAt: now + 1000 * (secondsLeft(timer, limit, now) || limit),
});

export const stopped = (timer: Timer, now: number): Timer =>
  timer.endsAt ? { seconds: timer.seconds, remaining: secondsLeft(timer, 0, now) } : timer;
