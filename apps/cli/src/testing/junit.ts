import { printable } from "../terminal/output.ts";

export interface CaseResult {
  readonly id: string;
  readonly file: string;
  readonly passed: boolean;
  readonly message?: string;
  readonly seconds: number;
  /** The seeds of a sweep with which it failed, each with the command that shows that again. */
  readonly failures?: readonly { readonly seed: number; readonly message?: string; readonly command: string }[];
}

/** XML cannot hold control characters or half of a surrogate pair, even as references. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function junitOf(results: readonly CaseResult[]): string {
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0).toFixed(3);
  const totals = `tests="${results.length}" failures="${results.filter(({ passed }) => !passed).length}" time="${seconds}"`;
  const cases = results.map(({ id, file, passed, message = "", failures = [], seconds }) => {
    const start = `    <testcase name="${escaped(id)}" classname="${escaped(file)}" file="${escaped(file)}" time="${seconds.toFixed(3)}"`;
    const text = [message, ...failures.map(({ command }) => command)].map(escaped).join("\n");
    return passed
      ? `${start}/>`
      : `${start}>\n      <failure message="${escaped(message)}">${text}</failure>\n    </testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="rehearse" ${totals}>`,
    ...cases,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
