// Short names for the API's types, which api-schema.d.ts has in full, and the page's own few.
type Schemas = import("./api-schema").components["schemas"];
type Routes = import("./api-schema").paths;

type Board = Schemas["BoardView"];
type Clock = Schemas["ClockView"];
type Entry = Schemas["EntryView"];
type EntryRequest = Schemas["EntryRequest"];
type Game = Schemas["GameView"];
type PastGame = Schemas["PastGame"];
type HouseWord = Schemas["HouseWord"];
type Options = Schemas["Options"];
type PaperList = Schemas["PaperList"];
type Player = Schemas["PlayerView"];
type RefereedGame = Schemas["RefereedGameView"];
type Review = Schemas["Review"];
type Room = Schemas["RoomMessage"];
type Ruling = HouseWord["ruling"];
type Sense = Schemas["SenseView"];
type SocketCommand = Schemas["SocketCommand"];
type SocketMessage = Schemas["SocketMessage"];
type Solution = Schemas["SolutionView"];
type Word = Schemas["WordView"];

type Method = "get" | "post";
type JsonIn<Part> = Part extends { content: { "application/json": infer Json } } ? Json : never;
/** The paths that take this method. */
type Route<M extends Method> = { [P in keyof Routes]: Routes[P] extends Record<M, object> ? P : never }[keyof Routes];
type RequestTo<P extends Route<"post">> = Routes[P]["post"] extends { requestBody: infer Part } ? JsonIn<Part> : never;
type ReplyFrom<M extends Method, P extends keyof Routes> = Routes[P][M] extends { responses: infer Replies }
  ? JsonIn<Replies[(200 | 201) & keyof Replies]>
  : never;
/** The values for the {names} in a path. */
type PathValues<M extends Method, P extends keyof Routes> = Routes[P][M] extends { parameters: { path: infer Values } }
  ? Values
  : never;

/** What a form or a link holds. Only the server can say whether it makes a good request. */
type FormValues = Record<string, string | number | boolean>;

/** Where a page draws itself. The signal fires when the player leaves it. */
type Stage = { show: (...nodes: Node[]) => void; signal: AbortSignal };
type AnyEventMap = HTMLElementEventMap & DocumentEventMap & WindowEventMap;
type Child = Node | string | number | null | false | undefined;

/** One phase of a room on the screen. It lasts until the phase, the round or the viewer's seat changes. */
type Scene = {
  element: HTMLElement;
  update: (room: Room) => void;
  complain: (text: string) => void;
  onCounts?: (counts: Record<string, number>, clock: Clock) => void;
};
/** What every scene is given. */
type SceneKit = {
  link: import("./room/link.js").RoomLink;
  outbox: import("./outbox.js").Outbox;
  options: Options;
  signal: AbortSignal;
  tv: boolean;
};
