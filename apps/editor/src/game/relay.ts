// The editor's socket to games that run elsewhere, by way of the server.
import {
  type EditorMessage,
  FRAME_PREFIX,
  type GameMessage,
  type LinkedGame,
  RELAY_ROUTES,
  type RelayNews,
  type RelayRequest,
  seal,
  unseal,
} from "@rehearse/bt-core";
import { newRevision } from "../saving/local-project.ts";
import { keepSocket } from "../saving/server.ts";
import { isLinked, useLinked } from "../state/linked-store.ts";

/** The name of the frame in which this tab shows the project's game, by which it knows that game from another tab's. */
export const FRAME_NAME = FRAME_PREFIX + newRevision();
export const PAGE_TITLE = "Your game";

let socket: WebSocket | undefined;
let newestSeen = 0;

function send(message: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function tellLinked(message: EditorMessage): void {
  send(seal(message));
}

export function takeGame({ id, name }: LinkedGame): void {
  useLinked.setState({ shown: name });
  send({ take: id } satisfies RelayRequest);
}

/** Goes back to the editor's own scenarios. */
export function leaveGame(): void {
  if (!isLinked()) return;
  useLinked.setState({ shown: undefined });
  send({ take: null } satisfies RelayRequest);
}

export function isWithinReach({ frame }: LinkedGame): boolean {
  return frame === "" || frame === FRAME_NAME;
}

/** A game that has just connected is the one that the designer has in mind, unless the pane has the project's own. */
function takeNews({ games }: RelayNews): void {
  const newest = games.findLast((game) => game.editor === "none" && isWithinReach(game));
  const waits = isLinked() && !games.some(({ editor }) => editor === "you");
  const inPane = games.find(({ frame }) => frame === FRAME_NAME);
  const offered = inPane ? (inPane.editor === "none" ? inPane : undefined) : newest;
  const wanted = offered && (waits || offered.id > newestSeen) ? offered : undefined;
  newestSeen = Math.max(newestSeen, ...games.map(({ id }) => id));
  useLinked.setState({ games });
  if (wanted) takeGame(wanted);
}

export function startRelay(page: string | undefined, hear: (message: GameMessage) => void): void {
  useLinked.setState({ page, shown: page && PAGE_TITLE });
  keepSocket(RELAY_ROUTES.editor, {
    opened(opened) {
      [socket, newestSeen] = [opened, 0];
    },
    received(data) {
      const message = unseal<GameMessage>(data);
      if (!message) takeNews(data as RelayNews);
      else if (isLinked()) hear(message);
    },
    closed: () => useLinked.setState({ games: [] }),
  });
}
