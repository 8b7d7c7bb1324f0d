interface Matchable {
  readonly label: string;
  readonly title?: string;
}

/** The items whose label or title holds the text, whatever its case: the exact match, then those that start with it, then the rest. */
export function matching<Item extends Matchable>(items: readonly Item[], text: string): Item[] {
  const wanted = text.toLowerCase();
  const texts = ({ label, title = label }: Item): string[] => [label.toLowerCase(), title.toLowerCase()];
  const rank = (item: Item): number =>
    item.label === text ? 0 : texts(item).some((each) => each.startsWith(wanted)) ? 1 : 2;
  return items.filter((item) => texts(item).some((each) => each.includes(wanted))).sort((a, b) => rank(a) - rank(b));
}
