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
const WRITTEN = /[\p{L}~](?:[\p{L}\p{M}\d'’~-]*[\p{L}\p{M}~])?/gu;

/** Where the list's entries stand. A heading comes before an entry that is spelt like it. */
function entriesIn({ text, skipped }: ListInFull): RegExpMatchArray[] {
  const toSkip = [...skipped];
  return [...text.matchAll(WRITTEN)].filter(([word]) => {
    const place = toSkip.indexOf(word);
    if (place >= 0) toSkip.splice(place, 1);
    return place < 0 && !word.includes("~");
  });
}

export const wordsIn = (list: ListInFull): string[] => entriesIn(list).map(([word]) => word);

const entriesOf = (alphabet: Alphabet, list: ListInFull, word: string) =>
  entriesIn(list).filter(([written]) => fold(alphabet, written) === fold(alphabet, word));

export const isOnList = (alphabet: Alphabet, list: ListInFull, word: string): boolean =>
  entriesOf(alphabet, list, word).length > 0;

/** The list's text with the word added, or else taken off wherever it stands. The rest stays as it is. */
export function toggled(alphabet: Alphabet, list: ListInFull, word: string): string {
  const entries = entriesOf(alphabet, list, word);
  // On a line of its own, it cannot become a part of a heading or a remark.
  const isPlainLine = !list.skipped.length && !list.text.trim().includes("\n");
  if (!entries.length) return `${list.text.trim()}${isPlainLine ? " " : "\n"}${word}`.trim();
  const without = (text: string, { 0: written, index = 0 }: RegExpMatchArray) =>
    text.slice(0, index).replace(/\/$/, " ") + text.slice(index + written.length).replace(/^[ \t,;/]*/, "");
  return entries.reduceRight(without, list.text).trim();
}
