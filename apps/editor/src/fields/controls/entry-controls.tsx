// The controls whose value is an object: each finds out which entries there can be, and draws a row for each.
import {
  type ArgumentsField,
  field as build,
  compareText,
  type Declaration,
  type Field,
  type Json,
  literalField,
  type MapField,
  nearestMatch,
  objectOr,
  own,
  ownerOfKey,
  type PerChildField,
  type RecordField,
  splitKey,
  valueField,
} from "@rehearse/bt-core";
import { Copy, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isLook } from "../../assets/looks.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { askText } from "../../ui/dialogs.tsx";
import type { MenuItem } from "../../ui/menus.tsx";
import type { ContainerProps } from "../model/control.ts";
import { initialValue } from "../model/literals.ts";
import {
  documentIn,
  innerSlot,
  recordSlots,
  type Slot,
  shown,
  siblingOf,
  sourceOf,
  subjectOf,
  write,
} from "../model/slot.ts";
import { summarise } from "../model/summary.ts";
import { allWordsOf, type Word, wordsOf } from "../model/vocabulary.ts";
import { LookEditor } from "../parts/look-editor.tsx";
import { Picker } from "../parts/picker.tsx";
import { Group, StrayRow } from "../parts/row-parts.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { isTrigger, TriggerStatus } from "../parts/trigger-status.tsx";
import { TypeIcon } from "../parts/type-icons.tsx";
import { useRowKeys } from "../parts/use-row-keys.ts";

function renameEntry(container: Slot, from: string, to: string): void {
  const renamed = (stored: Json | undefined): Json =>
    Object.fromEntries(
      Object.entries(objectOr(stored ?? container.fallback)).map(([name, value]) => [name === from ? to : name, value]),
    );
  container.update(renamed, `rename ${from}`, undefined);
}

/** The stored entries that are not among the known ones. A misspelt one can take the name that it is nearest to. */
export function Strays({ slot, known }: { readonly slot: Slot; readonly known: readonly string[] }): ReactNode {
  const stored = Object.keys(objectOr(slot.value));
  const unused = known.filter((name) => !stored.includes(name));
  return stored
    .filter((name) => !known.includes(name))
    .map((name) => {
      const meant = slot.values.length === 1 ? nearestMatch(name, unused) : undefined;
      return (
        <StrayRow key={name} slot={innerSlot(slot, name, build.expression("any"), name)}>
          {meant && (
            <button type="button" className="link" onClick={() => renameEntry(slot, name, meant)}>
              Rename to {meant}
            </button>
          )}
        </StrayRow>
      );
    });
}

export function RecordControl({ field, Row, ...row }: ContainerProps<RecordField>): ReactNode {
  const { slot } = row;
  const summary = summarise(field, shown(slot));
  return (
    <Group
      {...row}
      summary={summary}
      initiallyOpen={!slot.isItem && summary !== ""}
      tools={() => isTrigger(slot) && <TriggerStatus slot={slot} />}
    >
      {isLook(field) && <LookEditor slot={slot} />}
      {[...recordSlots(slot)].map(([name, inner]) => (
        <Row key={name} slot={inner} />
      ))}
      <Strays slot={slot} known={Object.keys(field.fields)} />
    </Group>
  );
}

export function MapControl({ field, Row, ...row }: ContainerProps<MapField>): ReactNode {
  const { slot } = row;
  const entries = objectOr(shown(slot));
  const names = Object.keys(entries).sort(compareText);
  const rowKeys = useRowKeys(names);
  // A few entries that make up a section of a form are what the form is opened for.
  const unfolded = slot.path.length === 1 && names.length <= 4;
  const [fresh, setFresh] = useState<string>();
  const taken = (name: string): string | undefined =>
    names.includes(name.trim()) ? `There is already an entry "${name.trim()}".` : undefined;
  const { project, key } = slot.form;
  const { vocabulary } = field;
  const words = (of: string): Word[] => (field.declares ? allWordsOf(project, of) : wordsOf(project, key, of));
  const titles = new Map(
    vocabulary === "node" ? wordsOf(project, key, vocabulary).map(({ label, title }) => [label, title]) : [],
  );
  const slotOf = (name: string): Slot => innerSlot(slot, name, field.item, titles.get(name) ?? name);
  const add = (name: string, value: Json): void => {
    setFresh(name);
    slotOf(name).update(() => value, `add ${name}`, undefined);
  };
  const menuOf = (entry: Slot): MenuItem[] => {
    const name = String(entry.path.at(-1));
    // What a base gives can be overridden, but only the base can take it away.
    const enabled = (): boolean => !slot.merges || sourceOf(entry) === undefined;
    const askName = async (verb: string, then: (to: string) => void): Promise<void> => {
      const to = await askText({ title: `${verb} ${name}`, label: "Name", confirm: verb, fault: taken });
      if (to !== undefined) then(to);
    };
    return [
      { title: "Rename…", icon: Pencil, enabled, run: () => askName("Rename", (to) => renameEntry(slot, name, to)) },
      { title: "Duplicate…", icon: Copy, run: () => askName("Duplicate", (to) => add(to, own(entries, name) ?? null)) },
      { title: "Remove", icon: Trash2, enabled, run: () => write(entry, undefined) },
    ];
  };
  return (
    <Group
      {...row}
      summary={field.bulky ? String(names.length || "") : names.map((name) => titles.get(name) ?? name).join(", ")}
      initiallyOpen={!field.bulky && (names.length > 0 || slot.path.length === 1)}
    >
      {names.map((name) => (
        <Row
          key={rowKeys.get(name)}
          slot={slotOf(name)}
          menu={menuOf(slotOf(name))}
          unfolded={unfolded || name === fresh}
        />
      ))}
      {names.length === 0 && field.help && <p className="group-help">{field.help}</p>}
      <div className="field-control new-entry">
        <Plus className="soft" />
        <TextBox
          label={`Add to ${slot.label}`}
          className="quiet"
          placeholder="Type a name to add"
          text=""
          refuse={taken}
          suggest={vocabulary ? () => words(vocabulary).filter(({ label }) => !taken(label)) : undefined}
          apply={(name) => name.trim() && add(name.trim(), initialValue(field.item))}
        />
      </div>
    </Group>
  );
}

interface EntriesProps extends ContainerProps {
  readonly entries: readonly Slot[];
  /** Said when there are no entries. */
  readonly otherwise: string;
  readonly known?: readonly string[];
  readonly tools?: (unfold: () => void) => ReactNode;
  readonly initiallyOpen?: boolean;
}

function Entries({ field, Row, entries, otherwise, known, initiallyOpen = true, ...group }: EntriesProps): ReactNode {
  const names = entries.map(({ path }) => String(path.at(-1)));
  const summary = field.kind === "perChild" ? "" : summarise(field, shown(group.slot));
  return (
    <Group {...group} summary={summary} initiallyOpen={initiallyOpen}>
      {entries.length === 0 && <p className="group-help">{otherwise}</p>}
      {entries.map((entry, index) => (
        <Row key={names[index]} slot={entry} />
      ))}
      <Strays slot={group.slot} known={known ?? names} />
    </Group>
  );
}

export function PerChildControl(props: ContainerProps<PerChildField>): ReactNode {
  const { slot, field } = props;
  const { project, key } = slot.form;
  const entries = [...new Set(slot.node?.children)].map((id, index) => {
    const child = project.shapeOf(key).nodes.get(id);
    const label = child ? project.labelOf(child) : id;
    return innerSlot(slot, id, field.item, `${index + 1}. ${label}`);
  });
  return <Entries {...props} entries={entries} otherwise="Each child that is wired below this node gets a row here." />;
}

function declaredField(field: Field, { help, default: standard }: Declaration, given?: Json): Field {
  return { ...field, help, default: given ?? standard ?? undefined } as Field;
}

export function ArgumentsControl(props: ContainerProps<ArgumentsField>): ReactNode {
  const { slot, field } = props;
  const callee = documentIn(siblingOf(slot, field.of));
  const parameters = callee === undefined ? [] : [...slot.form.project.parametersOf(callee).values()];
  const entries = parameters.map((each) =>
    innerSlot(slot, each.name, declaredField(valueField(each.type), each), each.name),
  );
  const otherwise = callee ? `${splitKey(callee).id} has no parameters.` : "They appear once a graph is chosen.";
  return <Entries {...props} entries={entries} otherwise={otherwise} />;
}

export function OverridesControl(props: ContainerProps): ReactNode {
  const { slot } = props;
  const { project, key } = slot.form;
  const subject = subjectOf(slot);
  const stored = objectOr(shown(slot));
  const { keys } = project.scopeOf(key, subject);
  const offered = [...keys.values()].filter(
    ({ name }) => ownerOfKey(name) === "agent" || splitKey(key).kind === "test",
  );
  // What the subject itself overrides is what holds until this overrides it in turn.
  const subjectFields = Object.entries((subject && project.kinds.get(splitKey(subject).kind)?.fields) || {});
  const [section = ""] = subjectFields.find(([, field]) => field.kind === "overrides") ?? [];
  const given = objectOr(subject && own(project.inherited(subject), section));
  const slotOf = (each: Declaration): Slot =>
    innerSlot(slot, each.name, declaredField(literalField(each.type), each, own(given, each.name)), each.name);
  // A document's own overrides list every key. In a list's item they would bury the rest, so there they are picked.
  const listsAll = slot.path.length === 1;
  const listed = offered.filter(({ name }) => listsAll || Object.hasOwn(stored, name));
  const others = offered.filter((each) => !listed.includes(each));
  const tools = (unfold: () => void): ReactNode => (
    <Picker
      label="a key"
      options={() => others.map(({ name, type }) => ({ label: name, detail: type, picture: <TypeIcon type={type} /> }))}
      onPick={(name) => {
        const entry = slotOf(keys.get(name) as Declaration);
        unfold();
        write(entry, entry.fallback);
      }}
    >
      {() => <IconButton icon={Plus} label={`Add to ${slot.label}`} />}
    </Picker>
  );
  return (
    <Entries
      {...props}
      entries={listed.map(slotOf)}
      known={offered.map(({ name }) => name)}
      otherwise={offered.length > 0 ? "Every key keeps its value." : "The keys of its graph appear here."}
      tools={others.length > 0 ? tools : undefined}
      initiallyOpen={listed.length > 0}
    />
  );
}
