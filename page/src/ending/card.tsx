// The one card that ends a game. It shows a single missed word, so that the player can still look for the rest.
import { CalendarDays, Flame, ListChecks, Play, Search, Star, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { host } from "../api/host";
import type { Ending, GameView, NewRecord, RankView, Review, WordView } from "../api/schema";
import { Board } from "../board/board";
import { feelWin } from "../browser/feel";
import { every } from "../browser/lifetime";
import { remember } from "../browser/memory";
import { ShortStandings } from "../group/standings";
import { LadderMove } from "../play/ladder";
import type { SoloGame } from "../play/solo-game";
import { isAgainstComputer, rulesText } from "../play/wording";
import { MessageLine } from "../table/stage";
import { rich, t, tn } from "../text/strings";
import { listText, numberText, pointsText } from "../text/wording";
import { dailyAddress } from "../today/daily-boards";
import { Button, Icon, LinkButton } from "../ui/button";
import { classes, takeFocus, useWhileShown } from "../ui/hooks";
import { Notes } from "../ui/states";
import { FirstSense } from "../words/explorer";
import { NextGame, waysToTell } from "./actions";
import { foundLater, wordAmong } from "./found-later";

const CONFETTI = 28;
const MINUTE_MS = 60_000;
const STAR_SHOWN = "boggle.starShown.";

type Ended = { view: GameView; ending: Ending; review: Review };

export function EndingCard({ game, ending, review }: { game: SoloGame } & Omit<Ended, "view">) {
  const view = game.view.value;
  const ended = { view, ending, review };
  const hasAll = review.common_total > 0 && review.common_found === review.common_total;
  const [celebrates] = useState(() => game.takeJustEnded() && hasAll);
  useWhileShown(() => celebrates && feelWin());
  const [Tell, TellOtherwise] = waysToTell(view);
  const isCrowded = (view.group?.rows.length ?? 0) > 2;
  const HostNote = host.notes.review;
  return (
    <div class={classes("ending", isCrowded && "crowded")}>
      <section class={classes("card", hasAll && "has-all")}>
        <div class="card-half">
          <header>
            {celebrates && <Confetti />}
            <p>{rulesText(view)}</p>
            {view.rank && <Rank rank={view.rank} hasAll={hasAll} />}
            {/* The focus goes here, and not to a button, so that an Enter meant for a last word starts nothing. */}
            <h1 tabIndex={-1} ref={takeFocus}>
              {view.clock.remaining === 0 && `${t("Time!")} `}
              {review.outcome}
            </h1>
          </header>
          {view.group && <ShortStandings group={view.group} />}
          <Figures {...ended} />
          <div class="stack news">
            <Notes of={game.notesForReview} />
            {game.hasLateVerdicts && !hasAll && <MessageLine messages={game.messages} />}
            <Records records={ending.records} />
            {view.ladder?.move && <LadderMove move={view.ladder.move} />}
            {HostNote && <HostNote />}
          </div>
          <Footnotes {...ended} />
        </div>
        <div class="card-half">
          <Words {...ended} turns={game.entry.turns.value} />
          <footer class="stack">
            {view.daily ? (
              <NextDaily {...ended} />
            ) : (
              <NextGame view={view} class="steps">
                <Tell view={view} />
              </NextGame>
            )}
            <div class="tools">
              {review.common_found < review.common_total && (
                <LinkButton class="tool" icon={Search} href={`#/game/${view.id}/looking`}>
                  {t("Keep looking")}
                </LinkButton>
              )}
              <LinkButton class="tool" icon={ListChecks} href={`#/game/${view.id}/review`}>
                {t("Review")}
              </LinkButton>
              <TellOtherwise view={view} class="tool" />
            </div>
          </footer>
        </div>
      </section>
    </div>
  );
}

const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: CONFETTI }, (_, piece) => (
      <i key={piece} style={{ "--across": piece / CONFETTI, "--turn": ((piece * 11) % CONFETTI) / CONFETTI }} />
    ))}
  </div>
);

function Rank({ rank: { name, step, thresholds }, hasAll }: { rank: RankView; hasAll: boolean }) {
  const place = t("Rank {number} of {count}", { number: step + 1, count: thresholds.length });
  return (
    <>
      <p class="rank-reached">
        {hasAll && <Icon of={Trophy} />}
        {name}
      </p>
      <p class="pips" role="img" aria-label={place}>
        {thresholds.map((_, each) => (
          <i key={each} class={classes(each <= step && "reached")} style={{ "--order": each }} />
        ))}
      </p>
    </>
  );
}

const Figure = ({ name, class: look, children }: { name: string; class?: string; children: ComponentChildren }) => (
  <li class={look}>
    <b>{children}</b> <span>{name}</span>
  </li>
);

/** Those that the heading has not given already. */
function Figures({ view, ending: { best_word, best_word_is_outdone, streak }, review }: Ended) {
  const [you, rival] = view.group ? [view.players[0]] : view.players;
  return (
    <ul class="game-figures">
      {(rival || view.goal) && (
        <Figure name={rival ? t("You") : t("Score")} class="mine">
          {numberText(you.score ?? 0)}
        </Figure>
      )}
      {rival && (
        <Figure name={rival.name} class="theirs">
          {numberText(rival.score ?? 0)}
        </Figure>
      )}
      {!rival && !view.goal && (
        <Figure name={view.marks_everyday ? t("Everyday words") : t("Words")}>
          {numberText(review.common_found)}
          <small>/{numberText(review.common_total)}</small>
        </Figure>
      )}
      {best_word && (
        <Figure name={best_word_is_outdone ? t("Best own find") : t("Best word")} class="best-word">
          <span lang={view.board.language}>{best_word.word}</span>
        </Figure>
      )}
      {streak && (
        <Figure name={t("Streak")}>
          <Icon of={Flame} />
          {numberText(streak)}
        </Figure>
      )}
    </ul>
  );
}

function Records({ records }: { records: NewRecord[] }) {
  if (!records.length) return null;
  const named = records.map(
    ({ kind, value }) =>
      ({
        score: t("best score"),
        share: t("best share of words ({percent}%)", { percent: value }),
        word: tn("longest word ({count} letter)", "longest word ({count} letters)", value),
        streak: t("longest streak"),
      })[kind],
  );
  return (
    <p class="tidings records-broken">
      <Icon of={Trophy} />
      {tn("New record: {records}", "New records: {records}", records.length, { records: listText(named) })}
    </p>
  );
}

/** The star word, which stays hidden until it is asked for, and one word on the board. */
function Words({ view, ending, review, turns }: Ended & { turns: number }) {
  const [showsStar, setShowsStar] = useState(() => localStorage.getItem(STAR_SHOWN + view.id) !== null);
  const starText = view.goal?.star?.word ?? "";
  const foundStar = wordAmong(view.players[0].words, view, starText);
  const missedStar = wordAmong(review.missed, view, starText);
  const laterStar = wordAmong(foundLater(view), view, starText);
  const choices: [WordView | null | undefined | false, string][] = [
    [showsStar && missedStar, t("The star word")],
    [ending.best_missed, t("One that got away")],
    [foundStar, t("The star word")],
    [ending.best_word, ending.best_word_is_outdone ? t("One that you found") : t("Your best word")],
  ];
  const [word, heading] = choices.find(([word]) => word) ?? [];
  function showStar() {
    remember(STAR_SHOWN + view.id, "true");
    setShowsStar(true);
  }
  function aboutStar() {
    const star = { word: <b lang={view.board.language}>{starText}</b> };
    if (foundStar) return rich("You found the star word: {word}.", star);
    if (laterStar) return rich("You found the star word later: {word}.", star);
    return showsStar ? rich("The star word is {word}.", star) : t("The star word is still hiding.");
  }
  return (
    <>
      {starText && (
        <p class={classes("tidings star-word", foundStar && "is-found")} role="status">
          <Icon of={Star} />
          <span>{aboutStar()}</span>
          {!foundStar && !laterStar && !showsStar && (
            <Button class="quiet" onClick={showStar}>
              {t("Show it")}
            </Button>
          )}
        </p>
      )}
      {word && (
        <div class="traced-word">
          <div inert>
            <Board board={view.board} turns={turns} path={word.path} />
          </div>
          <div>
            <h2 class="soft">{heading}</h2>
            <strong lang={view.board.language} style={{ "--letters": word.word.length }}>
              {word.word}
            </strong>
            {word.word === starText ? (
              <p lang={view.board.language}>{view.goal?.star?.clue}</p>
            ) : (
              <FirstSense key={word.word} word={word.word} board={view.board} />
            )}
          </div>
        </div>
      )}
    </>
  );
}

/** The unbeatable computer is left out where it played, and in a drill, which is not for points. */
function Footnotes({ view, ending, review }: Ended) {
  const [you, rival] = view.players;
  const onBoard = you.words.length + you.struck.length + review.missed.length;
  const wasRival = isAgainstComputer(view) && rival.words.length + rival.struck.length === onBoard;
  const struck = view.group ? 0 : you.struck.length; // a group's table has its own columns for that
  const lines = [
    struck > 0 &&
      tn(
        "{count} word that you both found is struck out.",
        "{count} words that you both found are struck out.",
        struck,
      ),
    !wasRival &&
      view.rank &&
      review.missed.length > 0 &&
      t("The unbeatable computer would have scored {all_points}.", { all_points: pointsText(ending.all_points) }),
  ].filter(Boolean);
  return lines.length > 0 && <p class="soft unbeatable">{lines.join(" ")}</p>;
}

/** The day's other board if it is still to play, and otherwise the next day's. */
function NextDaily({ view, ending: { other_board: other } }: Ended) {
  const [now, setNow] = useState(new Date());
  useWhileShown((life) => every(MINUTE_MS / 4, () => setNow(new Date()), life));
  const midnight = new Date(`${view.daily}T24:00`); // with no zone, it is the device's own
  const [Tell] = waysToTell(view);
  const isPast = now >= midnight;
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
  return (
    <div class="steps">
      {other ? (
        <LinkButton class="primary" icon={Play} href={dailyAddress(other, view.number ?? 0, view.board.language)}>
          {view.goal ? t("Play the sprint") : t("Play the puzzle")}
        </LinkButton>
      ) : isPast ? (
        <LinkButton class="primary" icon={CalendarDays} href="#/">
          {t("Today's boards")}
        </LinkButton>
      ) : (
        <p class="next-boards">
          <span class="soft">{t("New boards in")}</span>{" "}
          <b>{t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</b>
        </p>
      )}
      <Tell view={view} class={other || isPast ? undefined : "primary"} />
    </div>
  );
}
