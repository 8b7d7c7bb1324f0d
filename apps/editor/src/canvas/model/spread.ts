// Stored places were chosen for the sizes that nodes had then. Any edit, from any panel or from the disk, can make a
// node or the tag on its wire larger, so room is made whenever a graph is drawn, and the file is left alone.
import { type Box, type Boxes, bottomOf, rightOf } from "./boxes.ts";
import { gapAfter, tagRoom } from "./cards.ts";
import { type Graph, shownChildrenOf } from "./graph.ts";

export const ROW_GAP = 12;
/** How much closer than in an automatic layout nodes may stand before they are moved apart. */
const SLACK = { x: 12, y: 8 };

/** A child that was put to the left of its parent is there on purpose, and stays. */
function clearOfParents(graph: Graph, stored: Boxes): Map<string, Box> {
  const boxes = new Map(stored);
  for (const [id, { x }] of stored) {
    const column = rightOf(boxes.get(id) as Box) + gapAfter(graph, id);
    for (const child of shownChildrenOf(graph, id)) {
      const box = stored.get(child);
      if (box && box.x > x && box.x < column - SLACK.x) boxes.set(child, { ...box, x: column });
    }
  }
  return boxes;
}

/** Moves nodes right and down, no more than it must. Parents must come before their children. */
export function spread(graph: Graph, stored: Boxes): Map<string, Box> {
  const boxes = clearOfParents(graph, stored);
  const tagRooms = new Map<string | undefined, number>([...boxes.keys()].map((id) => [id, tagRoom(graph, id)]));
  let ledges: { readonly left: number; readonly right: number; readonly bottom: number }[] = [];
  for (const [id, box] of [...boxes].sort(([, a], [, b]) => a.y - b.y)) {
    const [left, right] = [box.x - (tagRooms.get(graph.above.get(id)) ?? 0), rightOf(box)];
    let floor = -Infinity;
    for (const ledge of ledges) if (ledge.left < right && left < ledge.right) floor = Math.max(floor, ledge.bottom);
    const moved = box.y < floor + ROW_GAP - SLACK.y ? { ...box, y: floor + ROW_GAP } : box;
    boxes.set(id, moved);
    // Only what is still low enough, and not wholly above this node, can be in a later one's way.
    ledges = ledges.filter((ledge) => ledge.bottom + ROW_GAP > box.y && (ledge.left < left || ledge.right > right));
    ledges.push({ left, right, bottom: bottomOf(moved) });
  }
  return boxes;
}
