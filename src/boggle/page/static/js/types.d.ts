// The parts of the API's replies that the page uses. /openapi.json is the full description.
type Board = { faces: string[][]; labels: string[][]; text: string; language: string; folds: Record<string, string> };
type HouseWord = { language: string; word: string; ruling: string };
type Word = { word: string; points: number; path: number[]; common: boolean; near_miss: string | null };
type Player = { name: string; score: number | null; word_count: number; words: Word[]; struck: Word[] };
type Clock = { limit: number | null; remaining: number | null; paused: boolean };
type Entry = { word: string; verdict: string; reason: string; path: number[] | null; points: number };
type Review = { outcome: string; missed: Word[]; unlisted: string[]; common_found: number; common_total: number };
type Hint = { words_left: Record<string, number>; start_cell: number | null; length: number | null };
type Sense = { headword: string; part_of_speech: string; meaning: string };
type Solution = { board: Board; score: number; words: Word[]; link: string };
type Settings = Record<string, string | number | boolean>;

type Game = {
  id: string;
  board: Board;
  rules: string;
  min_length: number;
  shared_words: string;
  opponent: string;
  computer_plays_live: boolean;
  daily: string | null;
  link: string;
  clock: Clock;
  over: boolean;
  players: [Player, Player];
  review: Review | null;
};

type Options = {
  rules: { name: string; dice: string; min_length: number; seconds: number | null }[];
  dice: string[];
  word_lists: { id: string; name: string; uploaded: boolean }[];
  languages: Record<string, string>;
  opponents: string[];
  custom_board: string;
  default_rules: string;
  default_words: string;
  default_min_length: number | null;
};

type GameSummary = {
  id: string;
  started: string;
  board: string;
  rules: string;
  opponent: string;
  daily: string | null;
  score: number;
  computer_score: number;
  common_found: number;
  common_total: number;
};
type PastGames = { games: GameSummary[]; best_words: { word: string; points: number }[] };

/** Where a page draws itself. The signal fires when the player leaves it. */
type Stage = { show: (...nodes: Node[]) => void; signal: AbortSignal };
type Child = Node | string | number | null | false | undefined;

type Seat = {
  id: string;
  name: string;
  opponent: string | null;
  min_length: number | null;
  present: boolean;
  total: number;
  play: Player | null;
  disputed: string[];
};

type Room = {
  code: string;
  join_url: string;
  reachable: boolean;
  phase: "lobby" | "countdown" | "playing" | "reveal";
  you: string | null;
  host: string | null;
  settings: Record<string, string | number | null> & { rounds: number };
  seats: Seat[];
  round_number: number;
  round_id: string | null;
  starts_in: number;
  clock: Clock | null;
  board: Board | null;
  min_length: number | null;
  best_missed: Word | null;
  round_winners: string[];
  match_winners: string[];
};

/** One phase of a room on the screen. It lasts until the phase, the round or the viewer's seat changes. */
type Scene = {
  element: HTMLElement;
  update: (room: Room) => void;
  complain: (text: string) => void;
  onCounts?: (counts: Record<string, number>, clock: Clock) => void;
  onVerdict?: (entry: Entry, resent: boolean) => void;
};
type SceneKit = { link: import("./room/link.js").RoomLink; options: Options; signal: AbortSignal; tv: boolean };

type Ruling = { board: Board; players: (Player & { refused: Entry[] })[]; winners: string[] };
