// Enters words as they are read aloud, with no need of the phone's keyboard.
import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Claimable, ListInFull } from "../api/schema";
import { fold, lettersOn } from "../board/spelling";
import { rich, t, tn } from "../text/strings";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialogs";
import { AS_TYPED, type Choice, Select, TextField } from "../ui/fields";
import { useWhileShown } from "../ui/hooks";
import { Keypad } from "../ui/keypad";
import { isOnList, matching, meant, offersOf, toggled, wordsIn } from "./claims";
import { nameOf, type Paper, withPaper } from "./notebook";
import type { Referee } from "./referee";

const MOST_OFFERED = 60;
const MOST_LETTERS = 40;
const RUB_OUT = "⌫";

/** `read` are the papers that `claimable` has the lists of. `first` is the id of the player who reads first. */
type Props = { referee: Referee; claimable: Claimable; read: Paper[]; first: string; onClose: () => void };

export function TapDialog({ referee, claimable: { board, words, lists }, read, first, onClose }: Props) {
  const { round } = referee.notebook.value;
  const offers = useMemo(() => offersOf(board, words), [words]);
  const [readerId, setReaderId] = useState(first);
  const [letters, setLetters] = useState("");
  // The word that was claimed last, which other players may have too.
  const [latest, setLatest] = useState("");
  const content = useRef<HTMLDivElement>(null);
  const focusLetters = () => queueMicrotask(() => content.current?.querySelector("input")?.focus());
  useWhileShown(focusLetters);

  const reader = round.players.find(({ id }) => id === readerId);
  // Another tab may have taken the reader away.
  useWhileShown(() => reader || onClose(), [!reader]);
  if (!reader) return null;

  const typed = fold(board, letters.replace(/\P{L}/gu, ""));
  const matches = matching(offers, typed);
  function listOf({ id, words: text = "" }: Paper): ListInFull {
    const place = read.findIndex((paper) => paper.id === id);
    if (place < 0) return { text, skipped: [] };
    // A tap writes the list back in full, so one that has changed has no shorthand left.
    return read[place].words === text ? lists[place] : { ...lists[place], text };
  }
  const has = (paper: Paper, word: string) => isOnList(board, listOf(paper), word);
  const toggle = (paper: Paper, word: string) =>
    referee.change((book) => withPaper(book, paper.id, { words: toggled(board, listOf(paper), word) }));
  const claim = (word: string) => {
    if (!has(reader, word)) toggle(reader, word);
    setLatest(word);
    setLetters("");
    focusLetters();
  };
  function handTo(id: string) {
    setReaderId(id);
    setLatest("");
  }
  const press = (key: string) =>
    setLetters((last) => (key === RUB_OUT ? [...last].slice(0, -1).join("") : (last + key).slice(0, MOST_LETTERS)));

  const following = new Set(matches.map(({ key }) => [...key.slice(typed.length)][0]));
  const keys = [
    ...lettersOn(board).map((value) => ({
      value,
      label: value.toLocaleUpperCase(board.language),
      isIdle: !following.has(value),
    })),
    { value: RUB_OUT, label: RUB_OUT, spoken: t("Delete a letter"), isIdle: !typed },
  ];
  const readers = round.players.map((paper): Choice => {
    const name = nameOf(paper, round);
    return [paper.id, tn("{name}: {count} word", "{name}: {count} words", wordsIn(listOf(paper)).length, { name })];
  });
  const next = round.players[(round.players.indexOf(reader) + 1) % round.players.length];
  const soFar = [...new Set(wordsIn(listOf(reader)))].reverse();
  const unshown = matches.length - MOST_OFFERED;

  const whileTyping = (
    <>
      <ul class="chips">
        {matches.slice(0, MOST_OFFERED).map(({ word }) => (
          <Chip key={word} isOn={has(reader, word)} onClick={() => claim(word)}>
            {word}
          </Chip>
        ))}
        {/* It will be refused, with the reason, and the table may then accept it. */}
        {matches[0]?.key !== typed && (
          <li>
            <Button class="chip claim" onClick={() => claim(typed)}>
              {t("Enter “{word}” anyway", { word: typed })}
            </Button>
          </li>
        )}
      </ul>
      {unshown > 0 && (
        <p class="soft">
          {tn("Tap another letter for {count} more word.", "Tap another letter for {count} more words.", unshown)}
        </p>
      )}
    </>
  );
  const betweenWords = (
    <>
      <p role="status" class={latest ? undefined : "soft"}>
        {latest
          ? rich("Who has {word}?", { word: <b>{latest}</b> })
          : t("As a word is read out, tap its first letters, and then the word.")}
      </p>
      {latest && (
        <ul class="chips">
          {round.players.map((paper) => (
            <Chip key={paper.id} isOn={has(paper, latest)} onClick={() => toggle(paper, latest)}>
              {nameOf(paper, round)}
            </Chip>
          ))}
        </ul>
      )}
      {soFar.length > 0 && <p class="soft">{t("So far. Tap one to change who has it.")}</p>}
      <ul class="chips">
        {soFar.map((word) => (
          <Chip key={word} onClick={() => claim(word)}>
            {word}
          </Chip>
        ))}
      </ul>
    </>
  );

  // A keyboard goes on typing after a tap.
  const onClick = ({ detail, target }: MouseEvent) => detail && (target as Element).closest("button") && focusLetters();
  return (
    <Dialog class="roomy tapping" title={t("Tap the words in")} onClose={onClose}>
      <div class="stack" ref={content} onClickCapture={onClick}>
        <div class="name-row reader">
          <Select label={t("Who is reading")} choices={readers} value={reader.id} onChange={handTo} />
          <Button class="repeatable" icon={ChevronRight} label={t("Next reader")} onClick={() => handTo(next.id)} />
        </div>
        {/* Its key starts it at the top again whenever it shows something else. */}
        <div class="offers" key={`${reader.id} ${typed} ${latest}`}>
          {typed ? whileTyping : betweenWords}
        </div>
        <div class="name-row typing">
          <TextField
            label={t("The word's first letters")}
            hidesLabel
            inputMode="none"
            maxLength={MOST_LETTERS}
            {...AS_TYPED}
            value={letters}
            onChange={setLetters}
            onKeyDown={({ key }) => key === "Enter" && typed && claim(meant(matches, typed))}
          />
          <Button class="primary" onClick={onClose}>
            {t("Done")}
          </Button>
        </div>
        <Keypad label={t("The board's letters")} keys={keys} onKey={press} />
      </div>
    </Dialog>
  );
}

const Chip = ({ isOn, onClick, children }: { isOn?: boolean; onClick: () => void; children: ComponentChildren }) => (
  <li>
    <button type="button" class="chip" aria-pressed={isOn} onClick={onClick}>
      {children}
    </button>
  </li>
);
