// Takes changes to the slots of a preview back to the shapes that made them.
import {
  clamp,
  type Document,
  isList,
  type JsonObject,
  objectOr,
  own,
  readNode,
  roundTo,
  withValueAt,
  wrapDegrees,
} from "@rehearse/bt-core";
import { moveInShape, type Offset, type PatternSlot, PLACED_SLOTS, ROLE_COLORS } from "@rehearse/steering";
import { unlessEmpty, withFields } from "../canvas/edits/draft.ts";

/** Names a slot at every head count. A slot and its mirror image have one name. A spare has none. */
export function nameOf({ origin: { nodes, number } }: PatternSlot): string | undefined {
  return number === 0 ? undefined : `${number} ${nodes[0]}`;
}

/** One slot for each name, from the same side of a mirror as the one in hand where there is a choice. */
export function oneOfEach(slots: readonly PatternSlot[], inHand = slots[0]): PatternSlot[] {
  const likeness = (slot: PatternSlot): number =>
    Number(slot === inHand) + Number(slot.origin.flipped === inHand?.origin.flipped);
  return [...new Map(slots.toSorted((a, b) => likeness(a) - likeness(b)).map((slot) => [nameOf(slot), slot])).values()];
}

function listIn(document: Document, id: string): { placed: boolean; entries: JsonObject[] } {
  const node = readNode(document, id);
  const placed = node?.type === PLACED_SLOTS;
  const stored = own(node?.params, placed ? "slots" : "adjustments") ?? (placed ? [{}] : []);
  return { placed, entries: isList(stored) ? stored.map(objectOr) : [] };
}

function withList(document: Document, id: string, entries: readonly JsonObject[]): Document {
  const node = objectOr(own(objectOr(document.nodes), id));
  const list =
    node.type === PLACED_SLOTS ? { slots: entries } : { adjustments: entries.length > 0 ? entries : undefined };
  const params = unlessEmpty(withFields(objectOr(node.params), list));
  return withValueAt(document, ["nodes", id], withFields(node, { params })) as Document;
}

/** Rewrites what the document holds for a slot. An adjustment that is left with nothing to say is dropped. */
function withEntry(document: Document, { origin }: PatternSlot, change: (entry: JsonObject) => JsonObject): Document {
  const id = origin.nodes[0] ?? "";
  const { placed, entries } = listIn(document, id);
  if (placed) return withList(document, id, entries.with(origin.number - 1, change(entries[origin.number - 1] ?? {})));
  const numberOf = ({ slot = 1 }: JsonObject): number => Number(slot);
  const old = entries.findLast((entry) => numberOf(entry) === origin.number);
  const { slot: _, ...rest } = change(old ?? {});
  const kept = entries.filter((entry) => entry !== old);
  const added = Object.keys(rest).length > 0 ? [{ slot: origin.number, ...rest }] : [];
  return withList(
    document,
    id,
    [...kept, ...added].sort((a, b) => numberOf(a) - numberOf(b)),
  );
}

const FURTHEST_METRES = 1000;

/** To three places, and left out when it is 0. */
function tidy(value: number): number | undefined {
  return roundTo(clamp(value, -FURTHEST_METRES, FURTHEST_METRES), 3) || undefined;
}

function moved({ ahead = 0, right = 0 }: JsonObject, by: Offset): JsonObject {
  return { ahead: tidy(Number(ahead) + by.ahead), right: tidy(Number(right) + by.right) };
}

export function moveSlots(document: Document, slots: readonly PatternSlot[], by: Offset): Document {
  return slots.reduce(
    (edited, slot) => withEntry(edited, slot, (entry) => withFields(entry, moved(entry, moveInShape(slot, by)))),
    document,
  );
}

export function turnSlots(document: Document, slots: readonly PatternSlot[], degrees: number): Document {
  const turned = (entry: JsonObject, { origin }: PatternSlot): JsonObject =>
    withFields(entry, { turn: tidy(wrapDegrees(Number(entry.turn ?? 0) + (origin.flipped ? -degrees : degrees))) });
  return slots.reduce((edited, slot) => withEntry(edited, slot, (entry) => turned(entry, slot)), document);
}

/** "" takes away a role that was given by hand. */
export function giveRole(document: Document, slots: readonly PatternSlot[], role: string): Document {
  return slots.reduce(
    (edited, slot) => withEntry(edited, slot, (entry) => withFields(entry, { role: role || undefined })),
    document,
  );
}

/** Adds a role with a colour that no other has, unless it is there. `like` is what another formation says of it. */
export function declareRole(document: Document, role: string, like: JsonObject = {}): Document {
  const roles = objectOr(document.roles);
  if (Object.hasOwn(roles, role)) return document;
  const used = Object.values(roles).map((each) => objectOr(each).color);
  const color = ROLE_COLORS.find((each) => !used.includes(each));
  return { ...document, roles: { ...roles, [role]: withFields({ color }, like) } };
}

/** Deletes hand-placed slots, and puts any other back as its shape has it. */
export function clearSlots(document: Document, slots: readonly PatternSlot[]): Document {
  return slots
    .toSorted((a, b) => b.origin.number - a.origin.number)
    .reduce((edited, { origin: { nodes, number } }) => {
      const id = nodes[0] ?? "";
      const { placed, entries } = listIn(edited, id);
      return withList(
        edited,
        id,
        entries.filter(({ slot = 1 }, index) => (placed ? index + 1 : slot) !== number),
      );
    }, document);
}

/** Adds a slot to a hand-placed node, so that it shows at a point. `slots` are those of the preview. */
export function addSlot(document: Document, id: string, at: Offset, slots: readonly PatternSlot[]): Document {
  const { entries } = listIn(document, id);
  // A slot that the node already gives shows what the transforms above it do.
  const guide = slots.find(({ origin }) => origin.nodes[0] === id);
  const entry = guide
    ? moved(
        entries[guide.origin.number - 1] ?? {},
        moveInShape(guide, { ahead: at.ahead - guide.ahead, right: at.right - guide.right }),
      )
    : moved({}, at);
  return withList(document, id, [...entries, withFields({}, entry)]);
}
