/** A name that the designer gave, which is set off from the words round it. */
export interface Named {
  readonly name: string;
}

/** Words with names in them. It is no markup, so a name stays text whatever it holds. */
export type Phrase = readonly (string | Named)[];

/** Used as a template's tag: phrase`halted by ${{ name }}`. */
export function phrase(words: TemplateStringsArray, ...parts: readonly (string | Named | Phrase)[]): Phrase {
  return words.flatMap((word, index) => [word, parts[index] ?? ""].flat()).filter((part) => part !== "");
}

/** `mark` sets each name off, as by quotes. */
export function textOf(words: Phrase, mark: (name: string) => string = String): string {
  return words.map((part) => (typeof part === "string" ? part : mark(part.name))).join("");
}
