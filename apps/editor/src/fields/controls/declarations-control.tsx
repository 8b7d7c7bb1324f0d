import {
  field as build,
  compareText,
  DECLARATION_FIELDS,
  type Declaration,
  type DeclarationsField,
  describeValue,
  isValueType,
  literalField,
  objectOr,
  ownerOfKey,
  VALUE_TYPES,
} from "@rehearse/bt-core";
import { ChevronRight, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { currentProject } from "../../state/project-store.ts";
import { notify } from "../../state/toasts.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { ask } from "../../ui/dialogs.tsx";
import type { ContainerProps } from "../model/control.ts";
import {
  deleteDeclaration,
  nameRefusal,
  nounOf,
  OWNERS,
  renameDeclaration,
  retypeDeclaration,
  type Section,
  usesOf,
  withOwner,
} from "../model/declaration-edits.ts";
import { innerSlot, problemsWithin, type Slot } from "../model/slot.ts";
import { LiveValue } from "../parts/live-value.tsx";
import { ProblemNotes } from "../parts/notes.tsx";
import { Group, Label, SourceLink } from "../parts/row-parts.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { TypeIcon } from "../parts/type-icons.tsx";
import { useReveal, useUnfolded } from "../parts/use-reveal.ts";
import { useRowKeys } from "../parts/use-row-keys.ts";
import { Uses } from "../parts/uses.tsx";
import { Strays } from "./entry-controls.tsx";
import { askForKey, OwnerSelect, TypeSelect } from "./new-key.tsx";

async function deleteAsking(section: Section, name: string): Promise<void> {
  const project = currentProject();
  const uses = usesOf(project, section, name);
  const question = {
    title: `Delete ${name}?`,
    text: `It is still used in ${uses.length === 1 ? "one place" : `${uses.length} places`}. Values given to it are removed, and whatever reads it is marked as a problem.`,
  };
  const agreed =
    uses.length === 0 ||
    (await ask<boolean>(question, (answer) => (
      <>
        <Uses project={project} uses={uses} onJump={() => answer(false)} />
        <div className="dialog-buttons">
          <Button autoFocus onClick={() => answer(false)}>
            Cancel
          </Button>
          <Button primary onClick={() => answer(true)}>
            Delete
          </Button>
        </div>
      </>
    )));
  if (agreed) deleteDeclaration(section, name);
}

interface DeclarationProps extends Pick<ContainerProps, "slot" | "Row"> {
  readonly section: Section;
}

function Detail({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <Label text={label} />
      <div className="field-control">{children}</div>
    </div>
  );
}

function Details({ slot, section, Row }: DeclarationProps): ReactNode {
  const { label: name, form } = slot;
  const { type } = objectOr(slot.value);
  const uses = usesOf(form.project, section, name);
  const moveTo = (to: string): void => {
    const refusal = nameRefusal(form.project, section, to, name);
    if (refusal) notify(refusal, "warning");
    else renameDeclaration(section, name, to);
  };
  return (
    <div className="group-body">
      <Detail label="Type">
        <TypeSelect
          value={isValueType(type) ? type : ""}
          among={VALUE_TYPES}
          onChange={(next) => retypeDeclaration(section, name, next)}
        />
      </Detail>
      {OWNERS[section.of].length > 1 && (
        <Detail label="Scope">
          <OwnerSelect
            value={ownerOfKey(name)}
            among={OWNERS[section.of]}
            onChange={(owner) => moveTo(withOwner(name, owner))}
          />
        </Detail>
      )}
      <Row slot={innerSlot(slot, "help", DECLARATION_FIELDS.help)} />
      <Strays slot={slot} known={Object.keys(DECLARATION_FIELDS)} />
      <Detail label="Used by">
        {uses.length > 0 ? <Uses project={form.project} uses={uses} /> : <span className="soft">Nothing yet</span>}
      </Detail>
    </div>
  );
}

function DeclarationRow(props: DeclarationProps): ReactNode {
  const { slot, section, Row } = props;
  const { label: name, form } = slot;
  const { type, help } = objectOr(slot.value);
  const [open, setOpen] = useUnfolded(slot.path, !isValueType(type));
  const element = useReveal<HTMLFieldSetElement>(slot.path);
  const typed = isValueType(type) && type !== "entity";
  const standard = innerSlot(slot, "default", typed ? literalField(type) : build.expression("any"), name);
  const apart = problemsWithin(slot).filter(({ path }) => !typed || path[slot.path.length] !== "default");
  return (
    <fieldset ref={element} className="declaration" aria-label={name}>
      <div className="declaration-line">
        <button
          type="button"
          className="fold"
          aria-label={`Details of ${name}`}
          aria-expanded={open}
          title={[type, help].filter((part) => typeof part === "string").join(": ")}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight className="soft" />
          {isValueType(type) && <TypeIcon type={type} />}
        </button>
        <TextBox
          label={`Name of ${name}`}
          className="quiet name"
          text={name}
          refuse={(to) => nameRefusal(currentProject(), section, to.trim(), name)}
          apply={(to) => renameDeclaration(section, name, to.trim())}
        />
        {typed && <Row key={type} slot={standard} bare />}
        {!typed && (standard.value ?? null) === null && (
          <span className="soft fixed clipped">{type === "entity" && "starts as none"}</span>
        )}
        {!typed && (standard.value ?? null) !== null && <Strays slot={slot} known={["type", "help"]} />}
        <LiveValue document={form.key} name={name} isParameter={section.of === "parameters"} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => deleteAsking(section, name)} />
      </div>
      <ProblemNotes problems={apart} />
      {open && <Details {...props} />}
    </fieldset>
  );
}

/** A key that the document can name although a subtree or a caller declares it. */
function BorrowedRow({ slot, declaration }: { readonly slot: Slot; readonly declaration: Declaration }): ReactNode {
  const { name, type, document, help } = declaration;
  const field = literalField(type);
  return (
    <fieldset className="declaration borrowed" aria-label={name}>
      <div className="declaration-line">
        <TypeIcon type={type} />
        <Label text={name} help={help} />
        <span className="soft fixed clipped">
          starts as {type === "entity" ? "none" : describeValue(field, declaration.default)}
        </span>
        <SourceLink source={document} path={[...slot.path, name]} />
        <LiveValue document={slot.form.key} name={name} />
      </div>
    </fieldset>
  );
}

export function DeclarationsControl({ field, Row, ...row }: ContainerProps<DeclarationsField>): ReactNode {
  const { slot } = row;
  const { project, key } = slot.form;
  const section: Section = { key, name: String(slot.path[0]), of: field.of };
  const names = Object.keys(objectOr(slot.value)).sort(compareText);
  const rowKeys = useRowKeys(names);
  const visible = field.of === "parameters" ? [] : [...project.visibleKeysOf(key).values()];
  const borrowed = visible.filter(({ name }) => !names.includes(name));
  const tools = (unfold: () => void): ReactNode => (
    <IconButton
      icon={Plus}
      label={`Add a ${nounOf(section)}`}
      onClick={() => {
        unfold();
        askForKey(key, section.name);
      }}
    />
  );
  // Entries are deleted one by one, with their uses in view, so the whole has no reset. Nor has it one source.
  const whole = { ...slot, isItem: true, bases: [] };
  const entry = build.record(DECLARATION_FIELDS);
  return (
    <Group
      {...row}
      slot={whole}
      summary={[...names, ...borrowed.map(({ name }) => name)].join(", ")}
      initiallyOpen={field.of === "keys" || names.length > 0}
      tools={tools}
    >
      {names.length + borrowed.length === 0 && <p className="group-help">{field.help}</p>}
      {names.map((name) => (
        <DeclarationRow key={rowKeys.get(name)} slot={innerSlot(slot, name, entry, name)} section={section} Row={Row} />
      ))}
      {borrowed.map((declaration) => (
        <BorrowedRow key={declaration.name} slot={slot} declaration={declaration} />
      ))}
    </Group>
  );
}
