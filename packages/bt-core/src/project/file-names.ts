import { quote } from "../basics/words.ts";
import { encodeText } from "../documents/decode.ts";

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)/i;
const WINDOWS_FORBIDDEN = /[<>:"\\|?*\p{Cc}]/u;
const MOST_NAME_BYTES = 255;

/** Files and folders that belong to other tools, such as `.git` or the `._` twins that macOS leaves in archives. */
export function isSkippedName(name: string): boolean {
  return name.startsWith(".") || name.toLowerCase() === "node_modules";
}

/** Why a path from a client cannot name anything in a project. */
export function pathFault(path: string): string | undefined {
  const names = path.split("/");
  if (names.some((name) => name === "" || name === "." || name === "..") || /[\\\0]/.test(path)) {
    return `${quote(path)} is not a path inside the project. Give it from the project's folder, with forward slashes.`;
  }
  const skipped = names.find(isSkippedName);
  return (
    skipped && `${quote(skipped)} is left to other tools, as are node_modules and all names that start with a dot.`
  );
}

/** Why a new file or folder should not have this name: a project must check out on every system. */
export function newNameFault(name: string, siblings: readonly string[]): string | undefined {
  const refuse = (cause: string): string => `The name ${quote(name)} ${cause}. Choose another.`;
  const [character] = WINDOWS_FORBIDDEN.exec(name) ?? [];
  if (character) return refuse(`has the character ${quote(character)}, which Windows does not allow`);
  if (WINDOWS_DEVICE.test(name)) return refuse("is reserved on Windows");
  if (/[. ]$/.test(name)) return refuse("ends with a dot or a space, which Windows drops");
  if (encodeText(name).length > MOST_NAME_BYTES) return refuse(`is over the limit of ${MOST_NAME_BYTES} bytes`);
  const twin = siblings.find((sibling) => folded(sibling) === folded(name));
  return twin && refuse(`differs only in case from ${quote(twin)}, so Windows and macOS take them for one`);
}

/** Equal for two names that Windows and macOS take for one. */
export function folded(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** The last part of a path. */
export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** All before the last part, with its closing slash. */
export function folderIn(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** In lower case, without the dot. */
export function endingOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1).toLowerCase();
}
