import type { ProjectFeed } from "@rehearse/api";
import {
  type EditorMessage,
  type GameMessage,
  isObject,
  type ProjectChange,
  REFUSED_CODE,
  type RelayNews,
  seal,
  unseal,
} from "@rehearse/bt-core";
import type { WebSocket } from "ws";
import type { DiskFeed } from "./disk-feed.ts";

const LONGEST_NAME = 80;

interface Game {
  readonly id: number;
  readonly name: string;
  readonly frame: string;
  readonly socket: WebSocket;
  editor?: WebSocket;
  /** From its hello on. */
  feed?: ProjectFeed;
  fedVersion?: number;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function tell({ socket }: Game, message: EditorMessage): void {
  socket.send(JSON.stringify(seal(message)));
}

/** Joins each linked game with one editor, or else with the files. */
export class Relay {
  private readonly games = new Set<Game>();
  private readonly editors = new Set<WebSocket>();
  private joined = 0;

  constructor(private readonly disk: DiskFeed) {}

  get hasGames(): boolean {
    return this.games.size > 0;
  }

  addGame(socket: WebSocket, query: URLSearchParams): void {
    const [name, frame] = [query.get("name") || "Your game", query.get("frame") ?? ""];
    const game: Game = { id: ++this.joined, name: name.slice(0, LONGEST_NAME), frame, socket };
    socket.on("message", (data) => {
      if (this.games.has(game)) game.editor?.send(String(data));
      else this.welcome(game, unseal<GameMessage>(parsed(String(data))));
    });
    socket.on("close", () => this.games.delete(game) && this.announce());
  }

  private welcome(game: Game, hello: GameMessage | undefined): void {
    try {
      if (hello?.type === "hello") game.feed = this.disk.feedFor(hello.manifest);
    } catch {
      // What is no manifest is refused as any other stranger's message is.
    }
    if (!game.feed) {
      game.socket.close(
        REFUSED_CODE,
        "The game and the server have different versions of Rehearse. Give both the same.",
      );
      return;
    }
    this.games.add(game);
    this.feed(game);
    this.announce();
  }

  addEditor(socket: WebSocket): void {
    this.editors.add(socket);
    socket.on("message", (data) => {
      const message = parsed(String(data));
      if (isObject(message) && "take" in message) this.hand(socket, message.take);
      else for (const game of this.games) if (game.editor === socket) game.socket.send(String(data));
    });
    socket.on("close", () => {
      this.editors.delete(socket);
      this.hand(socket, null);
    });
    this.announce();
  }

  private hand(editor: WebSocket, id: unknown): void {
    const taken = [...this.games].find((game) => game.id === id);
    for (const game of this.games) {
      if (!game.editor || (game.editor !== editor && game !== taken)) continue;
      Object.assign(game, { editor: undefined, fedVersion: undefined });
      tell(game, { type: "goodbye" });
      if (game !== taken) this.feed(game);
    }
    if (taken) taken.editor = editor;
    this.announce();
    if (taken) tell(taken, { type: "hello" });
  }

  change(change: ProjectChange): void {
    this.disk.change(change, (feed) => [...this.games].some((game) => game.feed === feed && !game.editor));
    for (const game of this.games) this.feed(game);
  }

  private feed(game: Game): void {
    const { feed, editor, fedVersion } = game;
    if (!feed || editor || feed.version === fedVersion) return;
    game.fedVersion = feed.version;
    // No editor's version is below 0, so no trace is taken for one of an editor's documents.
    tell(game, {
      type: "documents",
      version: -1,
      whole: true,
      changed: [...feed.running.documents.values()],
      removed: [],
      renames: [],
    });
  }

  private announce(): void {
    for (const socket of this.editors) {
      const games = Array.from(this.games, ({ id, name, frame, editor }) => {
        return { id, name, frame, editor: editor === socket ? "you" : editor ? "another" : "none" } as const;
      });
      socket.send(JSON.stringify({ games } satisfies RelayNews));
    }
  }
}
