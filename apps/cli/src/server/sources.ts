// A browser has a dropped map's bytes but not its place. This finds it in the project, or takes a copy to link to.

import type { IncomingMessage, ServerResponse } from "node:http";
import { endingOf, type HeldMap, LIMITS, nameIn, Project, quote } from "@rehearse/bt-core";
import { filesOfMap, ImportRefusal, LINKED_FOLDER } from "@rehearse/formats";
import { sameBytes, toBase64 } from "@rehearse/gameplay";
import { destinationWithin } from "../project/destination.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { Refusal } from "../terminal/refusal.ts";
import { storeBytes } from "./assets.ts";
import { readBody, sendJson } from "./http.ts";

const SOURCE_ENDINGS = ["tmj", "tsj", "tj", "json", "tsx", "tx", "xml"];

function findMap(folder: ProjectFolder, name: string, bytes: Uint8Array): HeldMap {
  const into = destinationWithin(folder, new Project([], folder.manifest), []);
  try {
    const namesakes = folder.scan().paths.filter((each) => nameIn(each).normalize("NFC") === name.normalize("NFC"));
    const path = namesakes.find((each) => sameBytes(into.read(each) ?? new Uint8Array(), bytes));
    if (path === undefined) return null;
    const files = filesOfMap({ path, read: into.read }, into);
    return {
      path,
      files: Object.fromEntries(files.map((each) => [each, toBase64(into.read(each) ?? new Uint8Array())])),
    };
  } catch (error) {
    if (error instanceof ImportRefusal) throw new Refusal(`In ${error.file}: ${error.message}`);
    throw error;
  }
}

export async function answerSource(
  folder: ProjectFolder,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const bytes = await readBody(request, LIMITS.documentBytes, "a map");
  if (request.method === "POST") return sendJson(response, findMap(folder, path, bytes));
  const ending = endingOf(path);
  if (!path.startsWith(`${LINKED_FOLDER}/`) || !SOURCE_ENDINGS.includes(ending))
    throw new Refusal(
      `${quote(path)} is no place for a map. It must lie in ${LINKED_FOLDER}/, and end in one of: ${SOURCE_ENDINGS.join(", ")}.`,
    );
  storeBytes(folder, path, bytes, false);
  response.writeHead(204).end();
}
