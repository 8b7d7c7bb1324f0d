/** A name with any dots in it, such as `target.health`, or a quoted text, which may lack its closing quote. */
export interface Token {
  readonly kind: "name" | "call" | "text";
  /** Without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** For a direct argument of a call: the function's name and which argument it is. */
  readonly argumentOf?: { readonly name: string; readonly index: number };
}

const PIECES = /"((?:[^"\\]|\\.)*)"?|'((?:[^'\\]|\\.)*)'?|\d[\w.]*|(\.?[\p{L}_$][\p{L}\p{N}_$.]*)|[(),]/gu;

/** The names and texts of an expression with their places, which the parser does not give. It accepts any input. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  const calls: { name: string; index: number }[] = [];
  for (const match of source.matchAll(PIECES)) {
    const [piece, double, single, name] = match;
    const start = match.index;
    const end = start + piece.length;
    const call = calls.at(-1);
    if (piece === "(")
      calls.push({ name: tokens.at(-1)?.kind === "call" ? (tokens.at(-1)?.text ?? "") : "", index: 0 });
    else if (piece === ")") calls.pop();
    else if (piece === "," && call) call.index++;
    else if (name !== undefined) {
      tokens.push({ kind: /^\s*\(/.test(source.slice(end)) ? "call" : "name", text: name, start, end });
    } else if (double !== undefined || single !== undefined) {
      const text = (double ?? single ?? "").replace(/\\(.)/g, "$1");
      tokens.push({ kind: "text", text, start, end, argumentOf: call && { ...call } });
    }
  }
  return tokens;
}

/** The source with each token swapped for what `replace` gives, if it gives anything. */
export function replaceTokens(source: string, replace: (token: Token) => string | undefined): string {
  return tokensOf(source).reduceRight((text, token) => {
    const replacement = replace(token);
    return replacement === undefined ? text : text.slice(0, token.start) + replacement + text.slice(token.end);
  }, source);
}

/** Whether a name token reads this key, alone or as in `target.health`. */
export function readsKey(token: Token, key: string): boolean {
  return token.kind === "name" && (token.text === key || token.text.startsWith(`${key}.`));
}
