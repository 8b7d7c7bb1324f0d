// How the project server joins editors with games that run elsewhere. Beside these, envelopes pass through unread.

export const DEFAULT_PORT = 4680;

export const RELAY_ROUTES = {
  /** A WebSocket for a game. The query gives its `name`, and the `frame` of the editor that shows it, if one does. */
  game: "/api/link",
  /** A WebSocket for an editor. */
  editor: "/api/games",
} as const;

/** An editor gives the frame in which it shows a game a name that starts so. */
export const FRAME_PREFIX = "rehearse-editor-";

/** The code with which the server closes the socket of a game that it cannot talk to. The reason says why. */
export const REFUSED_CODE = 4000;

export interface LinkedGame {
  /** Grows with each game that connects. */
  readonly id: number;
  readonly name: string;
  readonly frame: string;
  /** A game has one editor at most. Without any, the server sends it the files. */
  readonly editor: "you" | "another" | "none";
}

/** Sent to each editor whenever it changes. */
export interface RelayNews {
  readonly games: readonly LinkedGame[];
}

/** An editor takes a game, also from another editor, and lets go of the one that it had. */
export interface RelayRequest {
  readonly take: number | null;
}
