import {
  field as build,
  curveOf,
  defaultOf,
  expressionTypeOf,
  type Field,
  isExpression,
  isList,
  isObject,
  type Json,
  literalFault,
  valueField,
} from "@rehearse/bt-core";
import { ChartSpline, SquareFunction } from "lucide-react";
import type { ComponentType, MouseEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../ui/buttons.tsx";
import { AssetControl } from "./controls/asset-control.tsx";
import { CurveControl, CurveOffer } from "./controls/curve-control.tsx";
import { DeclarationsControl } from "./controls/declarations-control.tsx";
import {
  ArgumentsControl,
  MapControl,
  OverridesControl,
  PerChildControl,
  RecordControl,
} from "./controls/entry-controls.tsx";
import { ExpressionControl } from "./controls/expression-control.tsx";
import { holdsKeyCode, KeyCodeControl, KeyCodesControl } from "./controls/key-capture.tsx";
import { ListControl } from "./controls/list-control.tsx";
import { DocumentControl, KeyControl, NodeControl } from "./controls/name-controls.tsx";
import { CountControl, NumberControl, PointControl } from "./controls/number-controls.tsx";
import { BooleanControl, ChoiceControl, ColorControl, TextControl } from "./controls/plain-controls.tsx";
import type { ContainerProps, ControlProps, RowProps } from "./model/control.ts";
import { initialValue } from "./model/literals.ts";
import { isMixed, problemsWithin, type Slot, shown, siblingOf, subjectOf, write } from "./model/slot.ts";
import { numberFieldOf, switchForm, type ValueForm } from "./model/value-forms.ts";
import { ProblemNotes } from "./parts/notes.tsx";
import { Line, RawValue } from "./parts/row-parts.tsx";
import "./fields.css";
import "./controls.css";
import "./lists.css";
import "./declarations.css";

interface FieldRowProps extends RowProps {
  /** A number says in words that it can be a curve. */
  readonly offersCurve?: boolean;
}

type OfKind<Kind> = Extract<Field, { kind: Kind }>;
type ContainerKind = "list" | "map" | "record" | "perChild" | "arguments" | "overrides" | "declarations";
type LiteralKind = Exclude<Field["kind"], ContainerKind | "expression" | "keyValue">;

// Between them the two tables name every kind, so a new kind does not compile until it has a control.
const CONTAINERS: { readonly [Kind in ContainerKind]: ComponentType<ContainerProps<OfKind<Kind>>> } = {
  list: ListControl,
  map: MapControl,
  record: RecordControl,
  perChild: PerChildControl,
  arguments: ArgumentsControl,
  overrides: OverridesControl,
  declarations: DeclarationsControl,
};

const LITERALS: { readonly [Kind in LiteralKind]: ComponentType<ControlProps<OfKind<Kind>>> } = {
  number: NumberControl,
  count: CountControl,
  boolean: BooleanControl,
  text: TextControl,
  choice: ChoiceControl,
  color: ColorControl,
  point: PointControl,
  key: KeyControl,
  node: NodeControl,
  document: DocumentControl,
  asset: AssetControl,
};

/** Whether the field's control can show the value as it is, right or wrong. */
function canShow(field: Field, value: Json | undefined): boolean {
  if (value === undefined || ["number", "count", "choice"].includes(field.kind)) return true;
  if (field.kind === "list") return isList(value);
  if (field.kind === "point") return isList(value) && value.length <= 3;
  if (field.kind === "color") return typeof value === "string";
  if (field.kind === "text" && field.vocabulary === "entity" && value === null) return true;
  return literalFault(field, value) === undefined;
}

/** A value for a key takes the key's type. */
function typed(slot: Slot): Slot {
  const { field, form } = slot;
  if (field.kind !== "keyValue") return slot;
  const key = siblingOf(slot, field.of);
  const type = key && form.project.scopeOf(form.key, subjectOf(slot)).keys.get(String(shown(key)))?.type;
  const known = { ...valueField(type), help: field.help };
  return { ...slot, field: known, fallback: slot.fallback ?? defaultOf(known) };
}

/** The field of the literal that may stand in place of an expression. Conditions and entities are always written out. */
function literalOf(field: Field): Field | undefined {
  if (field.kind !== "expression") return field;
  if (field.literal) return field.literal;
  return field.type === "number" || field.type === "point" || field.type === "text" ? build[field.type]() : undefined;
}

function holdsKeyCodes(field: Field): boolean {
  return field.kind === "list" && holdsKeyCode(field.item);
}

function controlOf(field: Field): ComponentType<ControlProps> {
  const forKeys = holdsKeyCodes(field) ? KeyCodesControl : holdsKeyCode(field) && KeyCodeControl;
  return (forKeys || LITERALS[field.kind as LiteralKind]) as ComponentType<ControlProps>;
}

function WrongValue(row: RowProps): ReactNode {
  const { slot } = row;
  return (
    <Line {...row}>
      <RawValue slot={slot} />
      <button type="button" className="link" onClick={() => write(slot, initialValue(slot.field))}>
        Replace
      </button>
      <ProblemNotes problems={problemsWithin(slot)} />
    </Line>
  );
}

function ValueRow(row: FieldRowProps): ReactNode {
  const { slot } = row;
  const value = isMixed(slot) ? (slot.value ?? slot.fallback) : shown(slot);
  const type = expressionTypeOf(slot.field, slot.dynamic);
  const literal = literalOf(slot.field);
  const unset = value === undefined && slot.field.kind === "expression";
  const asExpression = type !== undefined && (!literal || unset || isExpression(value));
  const curve = type === "number" && isExpression(value) ? curveOf(value) : undefined;
  const switchTo =
    (form: ValueForm) =>
    ({ currentTarget }: MouseEvent) => {
      const line = currentTarget.closest(".field");
      if (literal) flushSync(() => switchForm(slot, literal, form));
      if (form === "literal") return;
      line?.querySelector("textarea")?.focus({ preventScroll: true });
      line?.querySelector("textarea")?.select();
      line?.scrollIntoView({ block: "nearest" });
    };
  // A slider has no room for one more button, so most numbers come to a curve by way of an expression.
  const isPerChild = slot.parent?.field.kind === "perChild";
  const hasUsualCurve = slot.field.kind === "expression" && slot.field.curveInput !== undefined;
  const tools = type && literal && (
    <>
      <IconButton
        icon={SquareFunction}
        label={`Use an expression for ${slot.label}`}
        aria-pressed={asExpression && !curve}
        onClick={switchTo(asExpression && !curve ? "literal" : "expression")}
      />
      {type === "number" && (asExpression || isPerChild || hasUsualCurve) && (
        <IconButton
          icon={ChartSpline}
          label={`Use a curve for ${slot.label}`}
          aria-pressed={curve !== undefined}
          onClick={switchTo(curve ? "literal" : "curve")}
        />
      )}
    </>
  );
  if (asExpression) {
    if (isObject(value) && !isExpression(value)) return <WrongValue {...row} />;
    const plot = curve && !isMixed(slot) && (
      <CurveControl slot={slot} field={numberFieldOf(slot.field)} curve={curve} />
    );
    return (
      <Line {...row} tools={tools} below={plot}>
        {curve && <span className="soft curve-by">by</span>}
        <ExpressionControl slot={slot} type={type} />
      </Line>
    );
  }
  if (!literal || !canShow(literal, value)) return <WrongValue {...row} />;
  const Control = controlOf(literal);
  const offer = row.offersCurve && <CurveOffer label={slot.label} onClick={switchTo("curve")} />;
  return (
    <Line {...row} tools={tools} below={offer}>
      <Control slot={slot} field={literal} />
      <ProblemNotes problems={problemsWithin(slot)} />
    </Line>
  );
}

/** Whether the selected nodes have too little in common here for one control to edit them all. */
function differs(slot: Slot): boolean {
  const { field } = slot;
  if (slot.values.length === 1) return false;
  if (field.kind === "keyValue" || field.kind === "arguments") return isMixed(siblingOf(slot, field.of) ?? slot);
  return field.kind === "perChild" || (["list", "map", "overrides"].includes(field.kind) && isMixed(slot));
}

/** The control for a field of any kind, with its label, its origin and its problems. */
export function FieldRow(props: FieldRowProps): ReactNode {
  const slot = typed(props.slot);
  const row = { ...props, slot };
  if (differs(props.slot)) {
    return (
      <Line {...row}>
        <span className="soft">Select one node to edit this.</span>
      </Line>
    );
  }
  if (!Object.hasOwn(CONTAINERS, slot.field.kind) || holdsKeyCodes(slot.field)) return <ValueRow {...row} />;
  if (!canShow(slot.field, shown(slot))) return <WrongValue {...row} />;
  const Container = CONTAINERS[slot.field.kind as ContainerKind] as ComponentType<ContainerProps>;
  return <Container {...row} field={slot.field} Row={FieldRow} />;
}
