import type { IncomingMessage, ServerResponse } from "node:http";
import { overLimit } from "@rehearse/bt-core";
import { Refusal } from "../terminal/refusal.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export class HttpRefusal extends Refusal {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function splitUrl(request: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = "", ...query] = (request.url ?? "").split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

export function sendJson(response: ServerResponse, value: unknown): void {
  const body = JSON.stringify(value);
  response.writeHead(200, { "Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store" }).end(body);
}

/** Every refusal is a sentence in plain text, fit to show to the user. */
export function sendRefusal(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(message);
}

/** What comes beyond the limit is read and dropped, since a browser shows no answer to an upload that is cut off. */
export async function readBody(request: IncomingMessage, mostBytes: number, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= mostBytes) chunks.push(chunk);
  }
  if (size > mostBytes) throw new HttpRefusal(413, `This is ${overLimit(mostBytes, what)}.`);
  return Buffer.concat(chunks);
}

/**
 * Why a request is not from our own pages. Host stops a stranger's name that resolves to this machine, and Origin
 * stops a stranger's page. Any port is accepted, so that a forwarded one works. A linked game has a server of its own,
 * so `forGame` lets in any page of this machine.
 */
export function strangerFault(
  { headers: { host = "", origin } }: IncomingMessage,
  forGame = false,
): string | undefined {
  if (!LOOPBACK_HOST.test(host)) return "The Host must be 127.0.0.1 or localhost.";
  if (forGame && LOOPBACK_HOST.test(/^https?:\/\/(.*)/.exec(origin ?? "")?.[1] ?? "")) return undefined;
  if (origin !== undefined && origin !== `http://${host}`) return "The Origin must be this server's own.";
  return undefined;
}
