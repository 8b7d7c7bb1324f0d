import { type DocumentKey, ownerOfKey, type Project, titleOf, VALUE_TYPES, type ValueType } from "@rehearse/bt-core";
import { type ReactNode, useState } from "react";
import { setValue } from "../../state/edits.ts";
import { currentProject } from "../../state/project-store.ts";
import { Button } from "../../ui/buttons.tsx";
import { ask } from "../../ui/dialogs.tsx";
import {
  nameRefusal,
  nounOf,
  OWNERS,
  type Owner,
  type Section,
  sectionOf,
  withOwner,
} from "../model/declaration-edits.ts";
import { Note } from "../parts/notes.tsx";
import { Select } from "./plain-controls.tsx";

export function blackboardOf(project: Project, key: DocumentKey): Section | undefined {
  return sectionOf(project, key, "blackboard");
}

interface Choosing<Value> {
  readonly value: Value | "";
  readonly among: readonly Value[];
  readonly onChange: (value: Value) => void;
}

export function TypeSelect({ value, among, onChange }: Choosing<ValueType>): ReactNode {
  return (
    <Select aria-label="Type" value={value} onChange={({ target }) => onChange(target.value as ValueType)}>
      {value === "" && <option value="">Choose…</option>}
      {among.map((type) => (
        <option key={type} value={type}>
          {titleOf(type)}
        </option>
      ))}
    </Select>
  );
}

const OWNER_TITLES = { agent: "Each agent has its own", team: "Shared by a team", world: "Shared by the world" };

export function OwnerSelect({ value, among, onChange }: Choosing<Owner>): ReactNode {
  return (
    <Select aria-label="Scope" value={value} onChange={({ target }) => onChange(target.value as Owner)}>
      {among.map((owner) => (
        <option key={owner} value={owner}>
          {OWNER_TITLES[owner]}
        </option>
      ))}
    </Select>
  );
}

export interface KeyRequest {
  readonly name?: string;
  /** The types that will do, the likeliest first. */
  readonly types?: readonly ValueType[];
  readonly gesture?: object;
}

interface KeyFormProps extends KeyRequest {
  readonly section: Section;
  readonly answer: (name: string | undefined) => void;
}

function KeyForm({ section, name: initial = "", types = VALUE_TYPES, gesture, answer }: KeyFormProps): ReactNode {
  const owners = OWNERS[section.of];
  const [text, setText] = useState(initial);
  const [type, setType] = useState(types[0] ?? "number");
  const typed = text.trim();
  const name = section.of === "worldKeys" && ownerOfKey(typed) === "agent" ? withOwner(typed, "world") : typed;
  const blank = withOwner(name, "agent") === "";
  const refusal = blank ? undefined : nameRefusal(currentProject(), section, name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (blank || refusal) return;
        setValue(section.key, [section.name, name], { type }, `add ${name}`, { gesture });
        answer(name);
      }}
    >
      <input
        className="input"
        aria-label="Name"
        aria-invalid={Boolean(refusal)}
        placeholder="Name"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="field-control">
        <TypeSelect value={type} among={VALUE_TYPES.filter((each) => types.includes(each))} onChange={setType} />
        {owners.length > 1 && (
          <OwnerSelect value={ownerOfKey(name)} among={owners} onChange={(owner) => setText(withOwner(name, owner))} />
        )}
        {refusal && <Note>{refusal}</Note>}
      </div>
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        <Button primary type="submit" disabled={blank || Boolean(refusal)}>
          Add
        </Button>
      </div>
    </form>
  );
}

/** Asks for a new key or parameter, adds it, and gives its name. */
export async function askForKey(
  key: DocumentKey,
  within: string,
  request: KeyRequest = {},
): Promise<string | undefined> {
  const section = sectionOf(currentProject(), key, within);
  if (!section) return undefined;
  return ask<string>({ title: `New ${nounOf(section)}` }, (answer) => (
    <KeyForm {...request} section={section} answer={answer} />
  ));
}
