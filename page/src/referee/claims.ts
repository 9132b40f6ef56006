// Words that are read aloud: a few letters narrow the board's words, and one of those goes on a player's list.
import type { BoardView, ListInFull, WordView } from "../api/schema";
import { fold } from "../board/spelling";

type Alphabet = Pick<BoardView, "language" | "folds">;

export type Offer = { word: string; key: string };

/** The likeliest first: everyday words, and the shortest among them. */
export const offersOf = (alphabet: Alphabet, words: Pick<WordView, "word" | "common">[]): Offer[] =>
  words
    .map(({ word, common }) => ({ word, common, key: fold(alphabet, word) }))
    .sort((a, b) => Number(b.common) - Number(a.common) || a.key.length - b.key.length);

/** The offers that start with these letters. One that is just those letters comes first. */
export const matching = (offers: Offer[], typed: string): Offer[] => [
  ...offers.filter(({ key }) => key === typed),
  ...offers.filter(({ key }) => key !== typed && key.startsWith(typed)),
];

/** What Enter takes: the only word that is left, or else the letters as they stand. */
export const meant = ([first, second]: Offer[], typed: string): string =>
  first && (!second || first.key === typed) ? first.word : typed;

/** A word that is ~~crossed out~~ keeps its marks. */
const WRITTEN = /[\p{L}~](?:(?:[\p{L}\p{M}\d'’~]|-(?!-))*[\p{L}\p{M}~])?/gu;

/** Where the list's entries stand. A heading comes before any entries that are spelt like it. */
function entriesIn({ text, skipped }: ListInFull): RegExpMatchArray[] {
  const written = [...text.matchAll(WRITTEN)];
  for (const run of skipped) {
    const start = written.findIndex((_, place) => run.every((word, step) => written[place + step]?.[0] === word));
    if (start >= 0) written.splice(start, run.length);
  }
  return written.filter(([word]) => !word.includes("~"));
}

export const wordsIn = (list: ListInFull): string[] => entriesIn(list).map(([word]) => word);

const entriesOf = (alphabet: Alphabet, list: ListInFull, word: string) =>
  entriesIn(list).filter(([written]) => fold(alphabet, written) === fold(alphabet, word));

export const isOnList = (alphabet: Alphabet, list: ListInFull, word: string): boolean =>
  entriesOf(alphabet, list, word).length > 0;

/** The list's text with the word added, or else taken off wherever it stands. The rest keeps its layout. */
export function toggled(alphabet: Alphabet, list: ListInFull, word: string): string {
  const entries = entriesOf(alphabet, list, word);
  return (entries.length ? entries.reduceRight(without, list.text) : withAdded(list, word)).trim();
}

/** It joins a line of bare words. On any other, it could become a part of a heading or a remark. */
function withAdded(list: ListInFull, word: string): string {
  const text = list.text.trimEnd();
  const start = text.lastIndexOf("\n") + 1;
  const onLastLine = entriesIn(list).filter(({ index = 0 }) => index >= start);
  const isBare = onLastLine.flat().join("") === text.slice(start).replace(/[\s,;]/g, "");
  return text + (isBare && (!start || onLastLine.length > 1) ? " " : "\n") + word;
}

/** It leaves no blank line, which would set the line above it apart as a title. */
function without(text: string, { 0: word, index = 0 }: RegExpMatchArray): string {
  const before = text.slice(0, index).replace(/\/$/, " ");
  const after = text.slice(index + word.length).replace(/^[ \t,;/]*/, "");
  return before + (before.endsWith("\n") ? after.replace(/^\n/, "") : after);
}
