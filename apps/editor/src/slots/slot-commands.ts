import { type Document, type JsonObject, objectOr, quote } from "@rehearse/bt-core";
import { type Offset, type PatternSlot, PLACED_SLOTS } from "@rehearse/steering";
import { withFields } from "../canvas/edits/draft.ts";
import type { Command } from "../commands/commands.ts";
import { commit } from "../state/history.ts";
import { notify } from "../state/toasts.ts";
import { useView } from "../state/view-store.ts";
import { askText } from "../ui/dialogs.tsx";
import { addSlot, clearSlots, declareRole, giveRole, moveSlots, nameOf, oneOfEach, turnSlots } from "./slot-edits.ts";
import {
  focusSlots,
  openPattern,
  type Pattern,
  SLOT_SURFACE,
  selectedIn,
  selectSlots,
  setHeadCount,
  useSlots,
} from "./slot-store.ts";

export const SNAP_METRES = 0.25;
export const SNAP_DEGREES = 15;

/** Edits the selected slots as one undo step. The label finishes "Undo …". */
function perform(label: string, edit: (document: Document, slots: readonly PatternSlot[]) => Document): void {
  const pattern = openPattern();
  if (pattern) commit(label, new Map([[pattern.key, edit(pattern.document, oneOfEach(selectedIn(pattern)))]]));
}

/** Declares the role if need be, and gives it to the selected slots. "" is no role. */
export function applyRole(role: string, like?: JsonObject): void {
  perform("give a role", (document, slots) =>
    giveRole(role ? declareRole(document, role, like) : document, slots, role),
  );
  const pattern = openPattern();
  const kept = pattern && selectedIn(pattern).find((slot) => slot.role !== role);
  if (kept) notify(`The role ${quote(kept.role)} comes from a Give a role node. Change that node to take it away.`);
}

/** The roles that actors and other formations have and this one lacks, each as its formation has it or in its actor's colour. */
export function rolesElsewhere({ project, roles }: Pattern): [string, JsonObject][] {
  const ofActors = project
    .documentsOf("actor")
    .map(({ role, look }) => [role, withFields({}, { color: objectOr(look).color })] as const);
  const declared = project.documentsOf("formation").flatMap((other) => Object.entries(objectOr(other.roles)));
  return [...new Map([...ofActors, ...declared])]
    .flatMap(([role, like]): [string, JsonObject][] =>
      typeof role === "string" && role && !roles.includes(role) ? [[role, objectOr(like)]] : [],
    )
    .sort(([a], [b]) => a.localeCompare(b));
}

async function askForRole(pattern: Pattern): Promise<void> {
  const role = await askText({ title: "New role", label: "Name", confirm: "Add" });
  if (role !== undefined) applyRole(role, new Map(rolesElsewhere(pattern)).get(role));
  // The dialog first gives the focus back to the button that opened it.
  setTimeout(focusSlots);
}

/** Adds to the selected hand-placed node, or else to the first. */
export function placeSlot({ project, key, document, slots, headCount }: Pattern, at: Offset): void {
  const { nodes, live } = project.shapeOf(key);
  const id = [...useView.getState().selection, ...live].find(
    (each) => live.has(each) && nodes.get(each)?.type === PLACED_SLOTS,
  );
  if (id === undefined) {
    notify("A shape has a slot for each member. To place slots freely, add a Hand-placed slots node to the graph.");
    return;
  }
  commit("add a slot", new Map([[key, addSlot(document, id, at, slots)]]));
  const isNew = (slot: PatternSlot): boolean =>
    slot.origin.nodes[0] === id && !slots.some((old) => nameOf(old) === nameOf(slot));
  if (!openPattern()?.slots.some(isNew)) setHeadCount(headCount + 1);
  selectSlots(openPattern()?.slots.filter(isNew) ?? []);
}

function command(
  title: string,
  keys: readonly string[],
  run: (pattern: Pattern) => unknown,
  applies?: (pattern: Pattern) => unknown,
): Command {
  const attempt = (action: (pattern: Pattern) => unknown): unknown => {
    const pattern = openPattern();
    return pattern && (!applies || applies(pattern)) && action(pattern);
  };
  return {
    title,
    keys,
    group: "Slots",
    within: SLOT_SURFACE,
    enabled: () => Boolean(attempt(() => true)),
    run: () => void attempt(run),
  };
}

function onSlots(title: string, keys: readonly string[], run: (pattern: Pattern) => unknown): Command {
  return command(title, keys, run, (pattern) => selectedIn(pattern).length);
}

function nudging(way: string, key: string, ahead: number, right: number): Command[] {
  const by = (metres: number) => () =>
    perform("move slots", (document, slots) =>
      moveSlots(document, slots, { ahead: ahead * metres, right: right * metres }),
    );
  return [
    onSlots(`Nudge the slots ${way}`, [key], by(SNAP_METRES)),
    onSlots(`Move the slots 1 m ${way}`, [`Shift+${key}`], by(1)),
  ];
}

function turning(way: string, key: string, degrees: number): Command {
  return onSlots(`Turn the slots ${way}`, [key], () =>
    perform("turn slots", (document, slots) => turnSlots(document, slots, degrees)),
  );
}

function selectNext(pattern: Pattern, step: 1 | -1): void {
  const slots = oneOfEach(pattern.slots)
    .filter(nameOf)
    .sort((a, b) => pattern.slots.indexOf(a) - pattern.slots.indexOf(b));
  const current = slots.findIndex((slot) => selectedIn(pattern).includes(slot));
  const next = slots.at(current < 0 ? Math.min(step, 0) : (current + step) % slots.length);
  if (next) selectSlots([next]);
}

export const slotCommands = {
  turnLeft: turning("left", "Q", -SNAP_DEGREES),
  turnRight: turning("right", "E", SNAP_DEGREES),
  noRole: onSlots("Take the role away", ["0"], () => applyRole("")),
  newRole: command("New role…", ["R"], askForRole),
  clear: onSlots("Reset the slots, or delete hand-placed ones", ["Delete", "Backspace"], () => {
    perform("reset slots", clearSlots);
    selectSlots([]);
  }),
  add: command("Add a hand-placed slot", ["Insert"], (pattern) =>
    placeSlot(pattern, { ahead: Math.min(0, ...pattern.slots.map(({ ahead }) => ahead)) - 1, right: 0 }),
  ),
  next: command("Select the next slot", ["N"], (pattern) => selectNext(pattern, 1)),
  previous: command("Select the previous slot", ["Shift+N"], (pattern) => selectNext(pattern, -1)),
  selectAll: command("Select all slots", ["Mod+A"], ({ slots }) => selectSlots(slots)),
  selectNone: onSlots("Select no slots", ["Escape"], () => selectSlots([])),
  fewer: command("Preview one member fewer", ["["], ({ headCount }) => setHeadCount(headCount - 1)),
  more: command("Preview one member more", ["]"], ({ headCount }) => setHeadCount(headCount + 1)),
  snap: command("Snap slots to the grid", ["S"], () => useSlots.setState(({ snap }) => ({ snap: !snap }))),
} satisfies Record<string, Command>;

export const nudgeCommands: readonly Command[] = [
  ...nudging("ahead", "ArrowUp", 1, 0),
  ...nudging("back", "ArrowDown", -1, 0),
  ...nudging("left", "ArrowLeft", 0, -1),
  ...nudging("right", "ArrowRight", 0, 1),
];

/** The first nine have the keys 1 to 9. */
export function roleCommands(roles: readonly string[]): Command[] {
  return roles.map((role, index) =>
    onSlots(`Give the role ${role}`, index < 9 ? [String(index + 1)] : [], () => applyRole(role)),
  );
}
