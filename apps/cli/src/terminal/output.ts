/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text from documents and file names as one line that cannot drive a terminal. In JSON its value is unchanged. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(value: unknown): void {
  printLines(process.stdout, JSON.stringify(value, null, 2).split("\n"));
}
