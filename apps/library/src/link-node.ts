// `rehearse/link` in Node, which has no WebSocket of its own before version 22. The link keeps no process alive.
import type { Director } from "@rehearse/api/core";
import NodeSocket from "ws";
import { keepLinked, type Link, type LinkOptions } from "./connection.ts";

export function connect<T>(director: Director<T>, options: LinkOptions = {}): Link<T> {
  return keepLinked(director, options, {
    open: (url) => new NodeSocket(url).on("upgrade", ({ socket }) => socket.unref()) as unknown as WebSocket,
    every(milliseconds, call) {
      const timer = setInterval(call, milliseconds) as unknown as NodeJS.Timeout;
      timer.unref();
      return () => clearInterval(timer);
    },
    name: "Your game",
    frame: "",
  });
}
