/**
 * Remembers the latest results of a pure function of plain data. Most edits, and most steps of a drag, leave most of a
 * chart as it was.
 */
export function recalling<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  const mostKept = 2000;
  const kept = new Map<string, Result>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!kept.has(key)) {
      if (kept.size >= mostKept) kept.clear();
      kept.set(key, work(...given));
    }
    return kept.get(key) as Result;
  };
}
