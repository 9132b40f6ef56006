// The players, and the ways to give their words: typed, pasted, tapped in, or from a table.
import { Pointer, Table2, UserMinus, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { post } from "../api/calls";
import { lengthChoices } from "../settings/choice-fields";
import { t } from "../text/strings";
import { Button } from "../ui/button";
import { confirmed, showDialog } from "../ui/dialogs";
import { AS_TYPED, Select, TextArea, TextField } from "../ui/fields";
import { FileButton, readTable, TABLE_FILES } from "../ui/files";
import { useAttempt, useWhileShown } from "../ui/hooks";
import { Fold } from "../ui/layout";
import { Notes, Notice, Problem } from "../ui/states";
import {
  hasWords,
  nameOf,
  type Paper,
  replacedBy,
  withName,
  withPaper,
  withPlayerAdded,
  withPlayerRemoved,
  withTable,
} from "./notebook";
import type { Referee } from "./referee";
import { TapDialog } from "./tap-dialog";

/** As `useAttempt`, but a failure is also forgotten when the round changes, since that may have mended it. */
export function useRoundAttempt(referee: Referee) {
  const { round, rules } = referee.notebook.value;
  const attempting = useAttempt();
  useWhileShown(attempting.forget, [round, rules]);
  return attempting;
}

export function Papers({ referee }: { referee: Referee }) {
  const { players, fileNotes } = referee.notebook.value.round;
  const { problem, attempt } = useRoundAttempt(referee);

  async function takeTable(file: File) {
    const { text, notes } = await readTable(file);
    const table = await post("/api/referee/file", { body: { text, words: referee.choices.words } });
    const detail = t("The words that are here are lost.");
    const question = { question: t("Replace the lists?"), detail, yes: t("Replace them") };
    if (referee.notebook.value.round.players.some(hasWords) && !(await confirmed(question))) return;
    referee.change((book) => withTable(book, table.players, [...notes, ...table.notes]));
  }

  return (
    <>
      <div class="papers">
        {/* They go by place, since a player's id can change as their name is typed. */}
        {players.map((paper, place) => (
          <PaperFields key={place} referee={referee} paper={paper} />
        ))}
      </div>
      <div class="row even">
        <Button class="repeatable" icon={UserPlus} onClick={() => referee.change(withPlayerAdded)}>
          {t("Add a player")}
        </Button>
        <FileButton icon={Table2} accept={TABLE_FILES} onFile={(file) => attempt(() => takeTable(file))}>
          {t("Load a table")}
        </FileButton>
      </div>
      <p class="soft">
        {t("A table is a CSV or Excel file with a column for each player, and their names at the top.")}
      </p>
      <Problem of={problem} />
      <Notes of={fileNotes} />
      <Handicaps referee={referee} />
    </>
  );
}

function PaperFields({ referee, paper }: { referee: Referee; paper: Paper }) {
  const book = referee.notebook.value;
  const name = nameOf(paper, book.round);
  const replaced = replacedBy(book, paper);
  const { problem, attempt } = useRoundAttempt(referee);
  const edit = (changes: Partial<Paper>) => referee.change((now) => withPaper(now, paper.id, changes));

  async function remove() {
    const detail = t("Their words for this round are lost.");
    const question = { question: t("Remove the player {name}?", { name }), detail, yes: t("Remove") };
    if (!hasWords(paper) || (await confirmed(question))) referee.change((now) => withPlayerRemoved(now, paper.id));
  }
  async function tapWordsIn() {
    const claimable = await referee.wordsToClaim();
    if (referee.notebook.value.round.board !== book.round.board) return;
    const read = book.round.players;
    showDialog(
      (close) => <TapDialog {...{ referee, claimable, read }} first={paper.id} onClose={close} />,
      referee.life,
    );
  }

  return (
    <fieldset class="stack paper" aria-label={name}>
      <div class="name-row">
        <TextField
          label={t("Name")}
          hidesLabel
          name="name"
          placeholder={name}
          maxLength={40}
          autocomplete="off"
          enterKeyHint="next"
          value={paper.name ?? ""}
          onChange={(to) => referee.change((now) => withName(now, paper, to))}
          onKeyDown={goOnToWords}
        />
        <Button class="quiet" icon={UserMinus} label={t("Remove the player {name}", { name })} onClick={remove} />
      </div>
      {replaced && (
        <Notice
          action={
            <Button onClick={() => edit({ id: replaced.id, replaces: undefined })}>
              {t("{name} is {earlier}", { name, earlier: replaced.name })}
            </Button>
          }
        >
          {t("{name} starts with no points.", { name })}
        </Notice>
      )}
      <TextArea
        label={t("Words")}
        hidesLabel
        name="words"
        placeholder={t("Type or paste their words")}
        rows={3}
        {...AS_TYPED}
        value={paper.words ?? ""}
        onChange={(words) => edit({ words })}
      />
      <Button icon={Pointer} onClick={() => attempt(tapWordsIn)}>
        {t("Tap words in")}
      </Button>
      <Problem of={problem} />
    </fieldset>
  );
}

function goOnToWords(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault(); // or the list would start with a new line
  (event.target as Element).closest(".paper")?.querySelector("textarea")?.focus();
}

function Handicaps({ referee }: { referee: Referee }) {
  const { round } = referee.notebook.value;
  const [startsOpen] = useState(round.players.some(({ min_length }) => min_length));
  return (
    <Fold title={t("Handicaps")} open={startsOpen}>
      <p class="soft">{t("Each player can have a shortest word of their own.")}</p>
      <div class="fields handicaps">
        {round.players.map((paper) => (
          <Select
            key={paper.id}
            label={nameOf(paper, round)}
            choices={lengthChoices(t("No handicap"))}
            value={String(paper.min_length ?? "")}
            onChange={(to) => referee.change((book) => withPaper(book, paper.id, { min_length: Number(to) || null }))}
          />
        ))}
      </div>
    </Fold>
  );
}
