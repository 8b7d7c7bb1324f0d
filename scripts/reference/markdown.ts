export const GENERATED = "<!-- Written by `npm run generate` from the definitions. Edit those, not this page. -->";

export function code(text: string): string {
  return `\`${text}\``;
}

/** Help is plain text, so what Markdown would take for markup is escaped. */
export function plain(text: string): string {
  return text.replace(/[\\*_<[]/g, "\\$&");
}

export function link(text: string, heading: string, page = ""): string {
  const anchor = heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
  return `[${text}](${page}#${anchor})`;
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

export function page(blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
