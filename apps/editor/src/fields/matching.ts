/** The items whose label holds the text, whatever its case: the exact match, then those that start with it, then the rest. */
export function matching<Item extends { readonly label: string }>(items: readonly Item[], text: string): Item[] {
  const wanted = text.toLowerCase();
  const rank = ({ label }: Item): number => (label === text ? 0 : label.toLowerCase().startsWith(wanted) ? 1 : 2);
  return items.filter(({ label }) => label.toLowerCase().includes(wanted)).sort((a, b) => rank(a) - rank(b));
}
