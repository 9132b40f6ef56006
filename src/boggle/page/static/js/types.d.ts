// Short names for the API's types, which api-schema.d.ts has in full, and the page's own few.
type Schemas = import("./api-schema").components["schemas"];
type Routes = import("./api-schema").paths;

type Board = Schemas["BoardView"];
/** It has nothing to trace a word by. */
type BoardToLookAt = Pick<Board, "faces" | "labels" | "language" | "folds">;
type Clock = Schemas["ClockView"];
type Coaching = Schemas["CoachView"];
type Entry = Schemas["EntryView"];
type Game = Schemas["GameView"];
type Goal = Schemas["GoalView"];
type PastGame = Schemas["PastGame"];
type HouseWord = Schemas["HouseWord"];
type Lesson = Schemas["Lesson"];
type OpenGames = Schemas["OpenGames"];
type Options = Schemas["Options"];
type PaperList = Schemas["PaperList"];
type Player = Schemas["PlayerView"];
type RefereedGame = Schemas["RefereedGameView"];
type Edition = Schemas["RulesView"];
type Review = Schemas["Review"];
type Room = Schemas["RoomMessage"];
type Ruling = HouseWord["ruling"];
type Scan = Omit<Schemas["PhotoView"], "preview">;
type SearchRun = Schemas["Run"];
type Seat = Schemas["SeatView"];
type Sense = Schemas["SenseView"];
type SocketCommand = Schemas["SocketCommand"];
type SocketMessage = Schemas["SocketMessage"];
type Solution = Schemas["SolutionView"];
type Tile = Schemas["DieView"];
type Word = Schemas["WordView"];

type Method = "get" | "post";
type JsonIn<Part> = Part extends { content: { "application/json": infer Json } } ? Json : never;
/** The paths that take this method. */
type Route<M extends Method> = { [P in keyof Routes]: Routes[P] extends Record<M, object> ? P : never }[keyof Routes];
type RequestTo<P extends Route<"post">> = Routes[P]["post"] extends { requestBody?: infer Part } ? JsonIn<Part> : never;
type ReplyFrom<M extends Method, P extends keyof Routes> = Routes[P][M] extends { responses: infer Replies }
  ? JsonIn<Replies[(200 | 201) & keyof Replies]>
  : never;
/** The values for the {names} in a path. */
type PathValues<M extends Method, P extends keyof Routes> = Routes[P][M] extends { parameters: { path: infer Values } }
  ? Values
  : never;

/** With a `body`, it is a POST. A server is given `timeout` milliseconds to answer. */
type Carrying = { body?: string; keepalive?: boolean; timeout?: number };
type Host = {
  /** It throws Unavailable if there is no reply. */
  // biome-ignore lint/suspicious/noExplicitAny: the caller's route gives the type
  carry: (path: string, how: Carrying) => Promise<{ status: number; json: any }>;
  /** The board in a picture, and the picture to show beside it. It throws the reason if there is none. */
  scan: (file: Blob, signal: AbortSignal) => Promise<{ scan: Scan; picture: ImageBitmap }>;
  /** What to say when a reply is long in coming. */
  silence: string;
  /** How to end "your words will be". */
  fateOfWords: string;
  hasRooms: boolean;
  printsBooks: boolean;
  /** Whether a request would have to wait for the service to start. */
  isStarting: boolean;
  /** What the home page says about the host. */
  homeNotes: (signal: AbortSignal) => Child;
};

/** What a form or a link holds. Only the server can say whether it makes a good request. */
type FormValues = Record<string, string | number | boolean>;

/** Where a page draws itself. The signal fires when the player leaves it. */
type Stage = { show: (...nodes: Node[]) => void; signal: AbortSignal };
type AnyEventMap = HTMLElementEventMap & DocumentEventMap & WindowEventMap;
/** A place on the tray, measured in dice. */
type Point = { x: number; y: number };
type Child = Node | string | number | null | false | undefined;

/** What a player does that must reach the server, however late. `seconds` is how long they had played by then. */
type Move =
  | { type: "word"; word: string; path?: number[]; seconds: number; round_id?: string }
  | { type: "pause"; seconds?: number }
  | { type: "list"; text: string; seconds: number; round_id: string }
  | { type: "resume" | "finish" };
/** A move in an outbox, as the browser stores it. */
type QueuedMove = { id: string; to: string; posted: number; move: Move };
/** It has neither part if another tab sent the move. */
type Outcome<Reply> = { reply?: Reply; refusal?: Error };
type OutboxListener<Reply> = (move: Move, outcome: Outcome<Reply>) => void;
type RoomVerdicts = Omit<Schemas["VerdictsMessage"], "type">;
type GameReply = { game: Game; entry?: Entry };
/** A word's verdict, which is null if the server refused to give one. */
type Judged = Omit<Entry, "verdict"> & { verdict: Entry["verdict"] | null; isBonus?: boolean };

/** One phase of a room on the screen. It lasts until the phase, the round or the viewer's seat changes. */
type Scene = {
  element: HTMLElement;
  /** `revision` grows whenever a control may show a choice that the server does not have. */
  update: (room: Room, revision: number) => void;
  onCounts?: (counts: Record<string, number>, clock: Clock) => void;
  onVerdict?: (judged: Judged) => void;
};
/** What every scene is given. */
type SceneKit = {
  /** It rejects with the reason if the command was not carried out. */
  ask: (command: SocketCommand) => Promise<unknown>;
  /** Whether the command was carried out. If not, the player is told why. */
  command: (command: SocketCommand) => Promise<boolean>;
  latest: () => Room;
  outbox: import("./outbox.js").Outbox<RoomVerdicts>;
  message: import("./message.js").MessageLine;
  options: Options;
  signal: AbortSignal;
  tv: boolean;
};
