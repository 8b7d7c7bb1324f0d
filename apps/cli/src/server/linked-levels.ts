// Keeps linked levels up with their maps while a project is served. It writes the levels' files as any other tool might,
// so the editor and the games hear of it in the usual way.
import { statSync } from "node:fs";
import {
  type Diagnostic,
  type Document,
  type DocumentFile,
  decodeText,
  documentKey,
  indexFiles,
  type Json,
  matchAssets,
  Project,
  printDocument,
  quote,
  sameJson,
} from "@rehearse/bt-core";
import { type Destination, followSource, ImportRefusal, linkedFileOf } from "@rehearse/formats";
import { destinationWithin } from "../project/destination.ts";
import type { FolderContents, ProjectFolder } from "../project/folder.ts";
import { toDocumentFile } from "../project/stored-file.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { diskCause } from "../terminal/refusal.ts";

/** Tiled writes a map in parts, or beside itself and then over itself. */
const QUIET_MS = 200;

/** What a level's last update depended on, and what came of it. */
interface Attempt {
  /** By the path of each file that it looked for. */
  readonly stamps: ReadonlyMap<string, string>;
  readonly settings: Json;
  readonly diagnostics: readonly Diagnostic[];
}

interface Listener {
  /** `diagnostics` are not what they were. */
  changed(): void;
  warn(message: string): void;
}

export class LinkedLevels {
  /** Why a level is behind its map, and what else a designer should know of its last update. */
  diagnostics: readonly Diagnostic[] = [];
  private attempts = new Map<string, Attempt>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: ProjectFolder,
    private readonly listener: Listener,
  ) {}

  /** Something has happened to the file at a path. */
  notice(path: string): void {
    if (this.attempts.size === 0 && !path.endsWith(".level.json")) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), QUIET_MS);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  update(): void {
    const contents = this.folder.scan();
    const mayLink = contents.files.some(
      ({ path, bytes }) => path.endsWith(".level.json") && /"source"/.test((bytes && decodeText(bytes)) ?? ""),
    );
    const { files } = indexFiles(mayLink ? contents.files.map(toDocumentFile) : []);
    const documents = [...files.values()].flatMap(({ document }) => document ?? []);
    const project = new Project(documents, this.folder.manifest);
    const into = destinationWithin(
      this.folder,
      project,
      contents.assets.map(({ path }) => path),
    );
    const levels = documents.filter(linkedFileOf);
    this.attempts = new Map(levels.map((level) => [level.id, this.attempt(level, into, contents, files)]));
    const before = this.diagnostics;
    this.diagnostics = [...this.attempts.values()].flatMap(({ diagnostics }) => diagnostics);
    const news = this.diagnostics.filter(({ message }) => !before.some((known) => known.message === message));
    for (const { file, message } of news) this.listener.warn(`${file}: ${message}`);
    if (news.length > 0 || before.length !== this.diagnostics.length) this.listener.changed();
  }

  private stampOf(path: string): string {
    try {
      const { size, mtimeMs, ctimeMs } = statSync(this.folder.locate(path));
      return `${size} ${mtimeMs} ${ctimeMs}`;
    } catch {
      return "";
    }
  }

  private attempt(
    level: Document,
    into: Destination,
    contents: FolderContents,
    files: ReadonlyMap<string, DocumentFile>,
  ): Attempt {
    const name = linkedFileOf(level) as string;
    const matches = matchAssets(name, contents.paths);
    const ids = ["actor", "scenario"].map((kind) => into.project.documentsOf(kind).map(({ id }) => id));
    const settingsOf = ({ source }: Document): Json => [source ?? null, matches, ids, into.assets];
    const last = this.attempts.get(level.id);
    const isUnchanged = last && [...last.stamps].every(([path, stamp]) => stamp === this.stampOf(path));
    if (isUnchanged && sameJson(last.settings, settingsOf(level))) return last;
    const [path = name] = matches;
    const stamps = new Map<string, string>();
    const read = (each: string): Uint8Array | undefined => {
      stamps.set(each, this.stampOf(each));
      return into.read(each);
    };
    try {
      if (matches.length !== 1) {
        const cause = matches.length === 0 ? "The project has no such file" : "Several files have that name";
        throw new ImportRefusal(
          name,
          `${cause}. Mend the path of the level's linked map, or clear it to end the link.`,
        );
      }
      const { documents, diagnostics } = followSource(level, path, { ...into, read });
      for (const document of documents) {
        const file = files.get(documentKey(document)) as DocumentFile;
        if (!file.unkept) continue;
        stamps.set(file.path, this.stampOf(file.path));
        throw new ImportRefusal(file.path, `The file has ${file.unkept}, which an update would lose. Remove them.`);
      }
      for (const document of documents) {
        const file = this.folder.locate((files.get(documentKey(document)) as DocumentFile).path);
        writeAtomically(file, printDocument(document, this.folder.manifest));
      }
      return { stamps, settings: settingsOf(documents.find(({ kind }) => kind === "level") ?? level), diagnostics };
    } catch (error) {
      const { file, line, message } =
        error instanceof ImportRefusal ? error : new ImportRefusal(path, `It cannot be updated: ${diskCause(error)}.`);
      const fault = `The level ${quote(level.id)} stays as it was. ${message}`;
      return {
        stamps,
        settings: settingsOf(level),
        diagnostics: [{ severity: "warning", file, line, message: fault }],
      };
    }
  }
}
