// What the parts of the Tiled reader share: the files that a map names, and the warnings about it.
import {
  type Diagnostic,
  isList,
  type Json,
  type JsonObject,
  nameIn,
  objectOr,
  objectsIn,
  parseJson,
  quote,
} from "@rehearse/bt-core";
import { ImportRefusal, pathBeside, readText, type Source } from "../source.ts";

const MOST_LISTED = 20;

export function listed(words: readonly string[]): string {
  const more = words.length - MOST_LISTED;
  return words.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** `the layer "a"` and `the layer "b"` as `the layers "a", "b"`. */
function together(subjects: readonly string[]): string {
  const noun = /^(the \w+|the shape of tile|tile|object) (?=["\d])/.exec(subjects[0] ?? "")?.[0];
  if (!noun || subjects.length === 1 || !subjects.every((subject) => subject.startsWith(noun))) return listed(subjects);
  return `${noun.trim().replace(/y$/, "ie")}s ${listed(subjects.map((subject) => subject.slice(noun.length)))}`;
}

export function shown(value: Json | undefined): string {
  return quote(typeof value === "string" ? value : String(JSON.stringify(value)));
}

export function parseObject(path: string, text: string): JsonObject {
  const parsed = parseJson(text);
  if (parsed.fault) throw new ImportRefusal(path, parsed.fault.message, parsed.fault.line);
  return objectOr(parsed.value);
}

export const textIn = (value: Json | undefined): string => (typeof value === "string" ? value : "");

export type Properties = ReadonlyMap<string, Json | undefined>;

/** They are a list since Tiled 1.2, and were an object before. */
export function propertiesIn(value: Json | undefined): Properties {
  if (!isList(value)) return new Map(Object.entries(objectOr(value)));
  return new Map(objectsIn(value).map((property) => [textIn(property.name), property.value]));
}

/** Paths here run from the map's folder, as the map's own do. */
export class Reading {
  /** Every file that was looked for, with its bytes if it is there. */
  readonly files = new Map<string, Uint8Array | undefined>();
  /** Those that were needed, and not found. */
  readonly lacking = new Set<string>();
  readonly map: string;
  private readonly warnings = new Map<string, Set<string>>();

  constructor(private readonly source: Source) {
    this.map = nameIn(source.path);
    this.bytesOf(this.map);
  }

  sourcePathOf(path: string): string {
    return pathBeside(this.source.path, path);
  }

  bytesOf(path: string): Uint8Array | undefined {
    if (!this.files.has(path)) this.files.set(path, this.source.read(this.sourcePathOf(path)));
    return this.files.get(path);
  }

  textOf(path: string): string {
    return readText({ path, read: () => this.bytesOf(path) }, this.sourcePathOf(path)) ?? "";
  }

  /** A map that has been moved often has its files right beside it, whatever folders it remembers. */
  find(path: string): string | undefined {
    if (this.bytesOf(path)) return path;
    if (!this.bytesOf(nameIn(path))) {
      this.lacking.add(path);
      return undefined;
    }
    this.warn(quote(path), "not found there, so the file of that name beside the map is used.");
    return nameIn(path);
  }

  /** All subjects of one remark share a warning. */
  warn(subject: string, remark: string): void {
    this.warnings.set(remark, (this.warnings.get(remark) ?? new Set<string>()).add(subject));
  }

  get diagnostics(): Diagnostic[] {
    return Array.from(this.warnings, ([remark, subjects]) => {
      const message = `${together([...subjects])}: ${remark}`;
      return {
        severity: "warning",
        file: this.source.path,
        message: message.charAt(0).toUpperCase() + message.slice(1),
      };
    });
  }

  refuse(message: string, path = this.map): never {
    throw new ImportRefusal(this.sourcePathOf(path), message);
  }

  /** A number of a record, which is `otherwise` if it is left out. */
  number(record: JsonObject, name: string, otherwise = 0): number {
    const value = record[name] === undefined ? otherwise : record[name];
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    if (typeof number === "number" && Math.abs(number) <= 0xffff_ffff) return number;
    const owner = textIn(record.name) && ` of ${quote(textIn(record.name))}`;
    return this.refuse(
      `The ${quote(name)}${owner} is ${shown(value)}, where a number of a usual size belongs. ${SAVE_AGAIN}`,
    );
  }
}

export const SAVE_AGAIN = "Save the map again in Tiled.";
