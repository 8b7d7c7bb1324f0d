// `rehearse/link` in a page. All that is exported here is promised for good.
import type { Director } from "@rehearse/api/core";
import { FRAME_PREFIX } from "@rehearse/bt-core";
import { keepLinked, type Link, type LinkOptions } from "./connection.ts";

export type { Link, LinkOptions };

/** Links a director to the editor, and to the project's files while no editor is open. It reconnects by itself. */
export function connect<T>(director: Director<T>, options: LinkOptions = {}): Link<T> {
  const { name: frame = "", document } = globalThis as { name?: string; document?: Document };
  return keepLinked(director, options, {
    open: (url) => new WebSocket(url),
    every(milliseconds, call) {
      const timer = setInterval(call, milliseconds);
      return () => clearInterval(timer);
    },
    name: document?.title || "Your game",
    frame: frame.startsWith(FRAME_PREFIX) ? frame : "",
  });
}
