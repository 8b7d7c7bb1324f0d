import { compareText } from "@rehearse/bt-core";

/** With its closing slash, or "" for the project's own. */
function folderAround(path: string): string {
  return path.replace(/[^/]*\/?$/, "");
}

/**
 * Where new art for a document in `folder` belongs: with most of the nearest images, looking outwards from there.
 * A neighbouring folder that holds documents too may be another game, so its images do not count.
 */
export function artFolder(folder: string, assets: readonly string[], documents: readonly string[]): string {
  for (let around = folder; ; around = folderAround(around)) {
    const branchOf = (path: string): string => path.slice(0, path.indexOf("/", around.length) + 1);
    const inside = (path: string): boolean => path.startsWith(around);
    const taken = new Set(documents.filter(inside).map(branchOf).filter(Boolean));
    const counts = new Map<string, number>();
    for (const path of assets.filter((each) => inside(each) && !taken.has(branchOf(each)))) {
      counts.set(folderAround(path), (counts.get(folderAround(path)) ?? 0) + 1);
    }
    const [fullest] = [...counts].sort(([a, inA], [b, inB]) => inB - inA || compareText(a, b));
    if (fullest) return fullest[0];
    if (around === "") return folder;
  }
}
