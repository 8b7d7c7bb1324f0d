const SUFFIX_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

/** The node's type in words, and a random suffix. */
export function mintNodeId(type: string, isTaken: (id: string) => boolean = () => false): string {
  const words = type.replace(/([a-z\d])([A-Z])/g, "$1 $2");
  const prefix = (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["node"]).join("-");
  let id: string;
  do {
    const draws = [...crypto.getRandomValues(new Uint8Array(4))];
    id = `${prefix}-${draws.map((draw) => SUFFIX_LETTERS[draw % SUFFIX_LETTERS.length]).join("")}`;
  } while (isTaken(id));
  return id;
}
