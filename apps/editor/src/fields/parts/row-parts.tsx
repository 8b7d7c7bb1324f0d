import {
  type DocumentKey,
  describeValue,
  isList,
  isObject,
  type JsonPath,
  leafColors,
  splitKey,
} from "@rehearse/bt-core";
import { ChevronRight, Ellipsis, RotateCcw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { openDocument } from "../../state/view-store.ts";
import { Hint, IconButton } from "../../ui/buttons.tsx";
import { DropMenu } from "../../ui/menus.tsx";
import { type RowProps, rawText } from "../model/control.ts";
import { problemsWithin, type Slot, sourceOf, write } from "../model/slot.ts";
import { ProblemMark, ProblemNotes } from "./notes.tsx";
import { useReveal, useUnfolded } from "./use-reveal.ts";

type Origin = "default" | "set" | "inherited" | "overridden";

function originOf(slot: Slot): Origin {
  const stored = slot.values.some((value) => value !== undefined);
  if (sourceOf(slot) !== undefined) return stored ? "overridden" : "inherited";
  return stored || slot.isItem ? "set" : "default";
}

export function SourceLink({ source, path }: { source: DocumentKey; path: JsonPath }): ReactNode {
  return (
    <button type="button" className="source clipped" onClick={() => openDocument(source, { path })}>
      from {splitKey(source).id}
    </button>
  );
}

function resetHint(slot: Slot): string {
  const source = sourceOf(slot);
  const plain = !isObject(slot.fallback) && !(isList(slot.fallback) && slot.field.kind === "list");
  const value =
    plain && slot.fallback !== undefined && slot.fallback !== "" && describeValue(slot.field, slot.fallback);
  if (source !== undefined) return `Overrides ${splitKey(source).id}. Reset${value ? ` to ${value}` : ""}`;
  return value ? `Reset to ${value}` : "Clear";
}

/** Where the value comes from, and what can be done with it. */
function RowEnd({ slot, menu, bare, children }: RowProps & { readonly children?: ReactNode }): ReactNode {
  const origin = originOf(slot);
  const source = sourceOf(slot);
  // Inside something that is inherited as a whole, the source has been said already.
  const saysSource = origin === "inherited" && !bare && slot.parent?.merges && !slot.merges;
  return (
    <div className="field-end">
      {saysSource && source && <SourceLink source={source} path={slot.path} />}
      {children}
      {(origin === "overridden" || (origin === "set" && !slot.isItem)) && (
        <Hint text={resetHint(slot)}>
          <button
            type="button"
            className="icon-button reset"
            aria-label={`Reset ${slot.label}`}
            onClick={() => write(slot, undefined)}
          >
            <RotateCcw />
          </button>
        </Hint>
      )}
      {menu && (
        <DropMenu items={menu}>
          <button type="button" className="icon-button" aria-label={`Actions for ${slot.label}`}>
            <Ellipsis />
          </button>
        </DropMenu>
      )}
    </div>
  );
}

/** The colour of the leaf that a value is about, in a graph that mixes: the child that it is for, or its own node. */
export function leafColorOf({ form, parent, path, node }: Slot): string | undefined {
  const id = parent?.field.kind === "perChild" ? String(path.at(-1)) : node?.id;
  return id === undefined ? undefined : leafColors(form.project, form.key).get(id);
}

interface LabelProps {
  readonly text: string;
  readonly help?: string;
  readonly color?: string;
}

export function Label({ text, help, color }: LabelProps): ReactNode {
  const label = (
    <span className="field-label clipped">
      {color && <span className="leaf-swatch" style={{ background: color }} />}
      {text}
    </span>
  );
  if (!help && text.length < 12) return label;
  return (
    <Hint text={help ? `${text}: ${help}` : text} side="top">
      {label}
    </Hint>
  );
}

interface LineProps extends RowProps {
  readonly tools?: ReactNode;
  /** What lies under the line, across its whole width. */
  readonly below?: ReactNode;
  readonly children: ReactNode;
}

/** A label, a control and its buttons. */
export function Line({ tools, below, children, ...row }: LineProps): ReactNode {
  const { slot, bare } = row;
  const isPerChild = slot.parent?.field.kind === "perChild";
  const element = useReveal<HTMLDivElement>(slot.path);
  return (
    <div
      ref={element}
      className={bare ? "field bare" : "field"}
      data-kind={slot.field.kind}
      data-per-child={isPerChild || undefined}
      data-origin={originOf(slot)}
    >
      {!bare && <Label text={slot.label} help={slot.field.help} color={isPerChild ? leafColorOf(slot) : undefined} />}
      <div className="field-control">{children}</div>
      <RowEnd {...row}>{tools}</RowEnd>
      {below}
    </div>
  );
}

/** The problems of a container itself, as against those of its entries. */
export function OwnProblems({ slot }: { readonly slot: Slot }): ReactNode {
  return <ProblemNotes problems={problemsWithin(slot).filter(({ path }) => path.length === slot.path.length)} />;
}

interface GroupProps extends RowProps {
  readonly summary: string;
  readonly initiallyOpen: boolean;
  /** Buttons for the heading, which may unfold the group. */
  readonly tools?: (unfold: () => void) => ReactNode;
  readonly children: ReactNode;
}

/** Fields under a heading that folds to one line. */
export function Group({ summary, initiallyOpen, tools, children, ...row }: GroupProps): ReactNode {
  const { slot, unfolded } = row;
  const [open, setOpen] = useUnfolded(slot.path, initiallyOpen || Boolean(unfolded));
  const element = useReveal<HTMLFieldSetElement>(slot.path);
  const numbered = slot.parent?.field.kind === "list";
  return (
    <fieldset
      ref={element}
      className="group"
      aria-label={slot.label}
      data-origin={originOf(slot)}
      data-numbered={numbered}
    >
      <div className="group-heading">
        <button
          type="button"
          className="fold"
          aria-label={slot.label}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight className="soft" />
          <Label text={numbered ? String(Number(slot.path.at(-1)) + 1) : slot.label} help={slot.field.help} />
          {(!open || numbered) && <span className="summary clipped">{summary}</span>}
          {!open && <ProblemMark problems={problemsWithin(slot)} />}
        </button>
        <RowEnd {...row}>{tools?.(() => setOpen(true))}</RowEnd>
      </div>
      {open && (
        <div className="group-body">
          <OwnProblems slot={slot} />
          {children}
        </div>
      )}
    </fieldset>
  );
}

export function RawValue({ slot }: { readonly slot: Slot }): ReactNode {
  return <code className="raw">{rawText(slot.value === undefined ? slot.fallback : slot.value)}</code>;
}

/** A value that no field describes. It is kept as the file has it, until it is removed or given a known name. */
export function StrayRow({ slot, children }: { readonly slot: Slot; readonly children?: ReactNode }): ReactNode {
  const removable = { ...slot, isItem: true };
  const remove = (
    <IconButton icon={Trash2} label={`Remove ${slot.label}`} onClick={() => write(removable, undefined)} />
  );
  return (
    <Line slot={removable} tools={slot.value !== undefined && remove}>
      <RawValue slot={slot} />
      {children}
      <ProblemNotes problems={problemsWithin(slot)} />
    </Line>
  );
}
