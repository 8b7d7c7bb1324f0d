import { type Document, objectOr, Project } from "@rehearse/bt-core";
import { type ReactNode, type SyntheticEvent, useMemo } from "react";
import { Strays } from "../fields/controls/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import {
  documentSlot,
  type Form,
  fieldsOf,
  problemsWithin,
  recordSlots,
  type Slot,
  slotAt,
} from "../fields/model/slot.ts";
import { OwnProblems } from "../fields/parts/row-parts.tsx";
import { ENVELOPE } from "../forms/document-form.tsx";
import { DocumentPanel } from "../forms/document-panel.tsx";
import { useView } from "../state/view-store.ts";
import { landDraft, perform, showDraft } from "./map-actions.ts";
import { openScene, useMap, useScene } from "./map-store.ts";
import { withLoadsCarried } from "./model/carrying.ts";
import { isLevel, type Scene, thingsWith } from "./model/scene.ts";
import { idOf, recordPathOf, type Thing } from "./model/things.ts";

let isHeld = false;

/** While a slider or an arrow key is held, a level's edits gather in a draft, as those of a drag on the map do. */
function hold(event: SyntheticEvent): void {
  const { nativeEvent, target } = event;
  const isKey = nativeEvent instanceof KeyboardEvent;
  if (isHeld || !(isKey ? nativeEvent.key.startsWith("Arrow") : (target as Element).matches("[type=range]"))) return;
  isHeld = true;
  const listening = new AbortController();
  const release = (): void => {
    listening.abort();
    isHeld = false;
    landDraft();
  };
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
    addEventListener(type, release, { signal: listening.signal });
}

function useRootSlot(form: Form, scene: Scene): Slot {
  const draft = useMap((map) => (isHeld ? map.draft?.content : undefined));
  const drafted = useMemo(() => {
    if (!draft) return form;
    const documents = new Map(form.project.documents).set(form.key, draft as Document);
    return { ...form, project: new Project(documents.values(), form.project.manifest) };
  }, [form, draft]);
  const slot = documentSlot(drafted);
  if (!isLevel(scene)) return slot;
  return {
    ...slot,
    update(change, label, gesture) {
      const open = openScene();
      // A field hands in its text as it leaves the screen, by when another document may be open.
      if (open?.key !== form.key) return slot.update(change, label, gesture);
      const before = open.showing(useMap.getState().draft?.content ?? open.content);
      const content = withLoadsCarried(before, objectOr(change(before.content)));
      if (isHeld) showDraft({ content, label, gesture });
      else perform(label, { content }, gesture);
    },
  };
}

/** Edits records of one kind together. */
function together([first, ...others]: readonly [Slot, ...Slot[]]): Slot {
  if (others.length === 0) return first;
  const all = [first, ...others];
  const stored = ({ value, fallback }: Slot): Slot["value"] => value ?? fallback;
  return {
    ...first,
    value: stored(first),
    values: all.map(stored),
    update(change, label, gesture = {}) {
      for (const slot of all) slot.update(change, label, gesture);
    },
  };
}

function ThingFields({ root, things }: { readonly root: Slot; readonly things: readonly Thing[] }): ReactNode {
  const [{ kind, name, icon: Icon }] = things as [Thing];
  const paths = new Map(things.map(recordPathOf).map((path) => [idOf(path), path]));
  const slots = [...paths.values()].map((path) => slotAt(root, path)) as [Slot];
  const alone = slots.length === 1;
  if (things.some((thing) => thing.kind !== kind)) {
    return (
      <header className="subject">
        <h3>{things.length} things</h3>
        <p className="soft">They are of different kinds. Select things of one kind to edit their fields together.</p>
      </header>
    );
  }
  const slot = together(slots);
  const source = root.form.project.baseOf(root.form.key);
  const isInherited =
    source !== undefined && slot.path[0] !== undefined && !Object.hasOwn(objectOr(root.value), slot.path[0]);
  return (
    <>
      <header className="subject">
        <h3>
          <Icon className="soft" />
          {alone ? name : kind.plural}
          {!alone && <span className="soft">{things.length} selected</span>}
        </h3>
        {isInherited && <p className="soft">Inherited. An edit gives this scenario its own copy of the whole list.</p>}
        <OwnProblems slot={slot} />
      </header>
      {[...recordSlots(slot)].map(
        ([field, inner]) => (alone || field !== "name") && <FieldRow key={field} slot={inner} />,
      )}
      {alone && <Strays slot={slot} known={Object.keys(fieldsOf(slot))} />}
    </>
  );
}

/** What a level's mesh decides in its place. */
const SETTLED_BY_MESH = ["width", "height", "ground"];

/** The document's own fields. A list that is wholly on the map shows only if it is inherited, overridden or no list. */
function OwnFields({ root, scene }: { readonly root: Slot; readonly scene: Scene }): ReactNode {
  const onMap = scene.kinds.flatMap(({ lists }) => lists).flatMap((list) => (list.length === 1 ? list : []));
  const idle = isLevel(scene) && scene.level.mesh ? SETTLED_BY_MESH : [];
  const inUse = [...recordSlots(root)].filter(
    ([name, slot]) => !idle.includes(name) || problemsWithin(slot).length > 0,
  );
  const rows = inUse.filter(
    ([name, { value = [] }]) =>
      !onMap.includes(name) ||
      root.bases.some((base) => Object.hasOwn(objectOr(base.value), name)) ||
      !Array.isArray(value),
  );
  return (
    <>
      {rows.map(([name, inner]) => (
        <FieldRow key={name} slot={inner} />
      ))}
      <Strays slot={root} known={[...ENVELOPE, ...Object.keys(fieldsOf(root))]} />
    </>
  );
}

/** The fields of what is selected on the map, or else those of its document. */
export function MapInspector({ form }: { readonly form: Form }): ReactNode {
  const scene = useScene(form.key);
  const selection = useView((view) => view.selection);
  const things = thingsWith(scene, selection);
  const root = useRootSlot(form, scene);
  return (
    <div
      key={String(things.map(({ id }) => id))}
      className="pane-body document-panel"
      onPointerDownCapture={hold}
      onKeyDownCapture={hold}
    >
      {things.length > 0 ? (
        <div className="fields">
          <ThingFields root={root} things={things} />
        </div>
      ) : (
        <DocumentPanel form={form}>
          <OwnFields root={root} scene={scene} />
        </DocumentPanel>
      )}
    </div>
  );
}
