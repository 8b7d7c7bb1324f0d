import {
  ASSET_EXTENSIONS,
  type AssetEntry,
  assetName,
  compareText,
  type DocumentKey,
  isAssetPath,
} from "@rehearse/bt-core";
import { folderOf } from "../documents/naming.ts";
import { assetRoute, updateProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { askChoice } from "../ui/dialogs.tsx";
import { artFolder } from "./art-folder.ts";
import { measure, type Size } from "./images.ts";

/** A file of the designer's that is known to be an image. Its URL lasts until it is released. */
export interface Art extends Size {
  readonly name: string;
  readonly bytes: Blob;
  readonly url: string;
}

const FORMATS = "a PNG, SVG, JPEG or WebP";
const TAKEN = 409;

/** Runs `use` with the file if it is an image, and otherwise says why not. */
export async function withArt(file: File, use: (art: Art) => Promise<void>): Promise<void> {
  // One system writes an accent as a letter of its own and another does not, and a document must match on both.
  const name = file.name.normalize("NFC");
  if (!isAssetPath(name)) {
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

export function chooseFile(use: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ASSET_EXTENSIONS.map((extension) => `.${extension}`).join();
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

function knownPaths(): string[] {
  return useProject.getState().assets.map(({ path }) => path);
}

function namesakesOf(name: string): string[] {
  return knownPaths().filter((path) => `/${path}`.normalize("NFC").endsWith(`/${name}`));
}

function put(path: string, { bytes }: Art, query = ""): Promise<Response> {
  return fetch(assetRoute(path) + query, { method: "PUT", body: bytes });
}

async function store(art: Art, folder: string): Promise<Response | undefined> {
  // Documents name an image by its file's name, so a second of that name in another folder would make them ambiguous.
  const namesakes = namesakesOf(art.name);
  const path = namesakes.length === 1 ? (namesakes[0] as string) : folder + art.name;
  let response = await put(path, art);
  if (response.status !== TAKEN) return response;
  const question = {
    title: `There is already a ${art.name}`,
    text: `${path} is another picture. Replacing it changes everything that shows it, and cannot be undone.`,
  };
  const choice = await askChoice(question, ["Replace", "Keep both"]);
  if (choice !== "Keep both") return choice && put(path, art, "?replace");
  for (let count = 2; response.status === TAKEN; count++) {
    const name = art.name.replace(/(?=\.[^.]*$)/, `-${count}`);
    if (namesakesOf(name).length === 0) response = await put(folder + name, art);
  }
  return response;
}

/** Puts the image with the art of a document's game, and gives the name by which documents can call it. */
export async function upload(art: Art, beside: DocumentKey | undefined): Promise<string | undefined> {
  let reason = "The server cannot be reached. Try again once it is back.";
  try {
    const response = await store(
      art,
      artFolder(folderOf(beside), knownPaths(), [...useProject.getState().paths.values()]),
    );
    if (!response) return undefined;
    if (response.ok) {
      const asset = (await response.json()) as AssetEntry;
      // The server will say so too, but a document that names it must not be in error until then.
      const others = useProject.getState().assets.filter(({ path }) => path !== asset.path);
      updateProject({ assets: [...others, asset].sort((a, b) => compareText(a.path, b.path)) });
      return assetName(asset.path, knownPaths());
    }
    reason = await response.text();
  } catch {
    // Only a request that never got an answer throws.
  }
  notify(`"${art.name}" was not added. ${reason}`, "error");
  return undefined;
}
