import { type AssetEntry, assetKindOf, assetName, compareText, type DocumentKey, type Size } from "@rehearse/bt-core";
import { folderOf } from "../documents/naming.ts";
import { fetchRoute } from "../saving/server.ts";
import { assetRoute, updateProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { askChoice } from "../ui/dialogs.tsx";
import { artFolder } from "./art-folder.ts";
import { measure } from "./images.ts";

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Blob;
}

/** A file of the designer's that is known to be an image. Its URL lasts until it is released. */
export interface Art extends Size, NamedBytes {
  readonly url: string;
}

const FORMATS = "a PNG, SVG, JPEG or WebP";
const TAKEN = 409;

/** Runs `use` with the file if it is an image, and otherwise says why not. */
export async function withArt(file: File, use: (art: Art) => Promise<void>): Promise<void> {
  // One system writes an accent as a letter of its own and another does not, and a document must match on both.
  const name = file.name.normalize("NFC");
  if (assetKindOf(name) !== "image") {
    notify(`"${name}" was not added. Art must be ${FORMATS} image.`, "warning");
    return;
  }
  const bytes = /\.svg$/i.test(name) ? file.slice(0, file.size, "image/svg+xml") : file;
  const url = URL.createObjectURL(bytes);
  try {
    const size = await measure(url).catch(() => undefined);
    if (size) await use({ ...size, name, bytes, url });
    else notify(`"${name}" was not added: it cannot be read as an image. Export it again as ${FORMATS}.`, "warning");
  } finally {
    URL.revokeObjectURL(url);
  }
}

function knownPaths(): string[] {
  return useProject.getState().assets.map(({ path }) => path);
}

function put(path: string, { bytes }: NamedBytes, query = ""): Promise<Response> {
  return fetchRoute(assetRoute(path) + query, { method: "PUT", body: bytes });
}

interface Destination {
  readonly folder: string;
  /** The paths of the project's files of this sort. */
  readonly known: readonly string[];
  /** Follows the path of a file that is in the way, and says what replacing it does. */
  readonly clash: string;
}

async function store(file: NamedBytes, { folder, known, clash }: Destination): Promise<Response | undefined> {
  const namesakesOf = (name: string): string[] =>
    known.filter((path) => `/${path}`.normalize("NFC").endsWith(`/${name}`));
  // Documents name a file by its name alone, so a second of that name in another folder would make them ambiguous.
  const namesakes = namesakesOf(file.name);
  const path = namesakes.length === 1 ? (namesakes[0] as string) : folder + file.name;
  let response = await put(path, file);
  if (response.status !== TAKEN) return response;
  const question = { title: `There is already a ${file.name}`, text: `${path} ${clash}, and cannot be undone.` };
  const choice = await askChoice(question, ["Replace", "Keep both"]);
  if (choice !== "Keep both") return choice && put(path, file, "?replace");
  for (let count = 2; response.status === TAKEN; count++) {
    const name = file.name.replace(/(?=\.[^.]*$)/, `-${count}`);
    if (namesakesOf(name).length === 0) response = await put(folder + name, file);
  }
  return response;
}

/** Copies a file into the project, never over another unasked. Gives nothing if it is refused, and then says why. */
export async function storeFile(file: NamedBytes, destination: Destination): Promise<AssetEntry | undefined> {
  let reason = "The server cannot be reached. Try again once it is back.";
  try {
    const response = await store(file, destination);
    if (!response) return undefined;
    if (response.ok) return (await response.json()) as AssetEntry;
    reason = await response.text();
  } catch {
    // Only a request that never got an answer throws.
  }
  notify(`"${file.name}" was not added. ${reason}`, "error");
  return undefined;
}

/** Puts an image or a sound with the others of its kind in a document's game, and gives the name by which documents can call it. */
export async function upload(file: NamedBytes, beside: DocumentKey | undefined): Promise<string | undefined> {
  const known = knownPaths();
  const kind = assetKindOf(file.name);
  const alike = known.filter((path) => assetKindOf(path) === kind);
  const folder = artFolder(folderOf(beside), alike, [...useProject.getState().paths.values()]);
  const clash = `is another ${kind === "sound" ? "sound" : "picture"}. Replacing it changes everything that ${kind === "sound" ? "plays" : "shows"} it`;
  const asset = await storeFile(file, { folder, known, clash });
  if (!asset) return undefined;
  // The server will say so too, but a document that names it must not be in error until then.
  const others = useProject.getState().assets.filter(({ path }) => path !== asset.path);
  updateProject({ assets: [...others, asset].sort((a, b) => compareText(a.path, b.path)) });
  return assetName(asset.path, knownPaths());
}
