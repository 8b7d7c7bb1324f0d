import { type ChoiceField, type TextField, titleOf } from "@rehearse/bt-core";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { boxProps, type ControlProps, rawText } from "../model/control.ts";
import { isMixed, shown, sourceOf, write, writeText } from "../model/slot.ts";
import { allWordsOf, type Word, wordsOf } from "../model/vocabulary.ts";
import { TextBox } from "../parts/text-box.tsx";

export function BooleanControl({ slot }: ControlProps): ReactNode {
  const on = shown(slot) === true;
  // Back at its default a switch leaves no trace in the file. Over a base, it stays a choice of its own.
  const unset = slot.fallback === !on && sourceOf(slot) === undefined && slot.parent?.field.kind !== "overrides";
  return (
    <label className="check">
      <input
        type="checkbox"
        className="switch"
        aria-label={slot.label}
        checked={on}
        ref={(input) => {
          if (input) input.indeterminate = isMixed(slot);
        }}
        onChange={() => write(slot, unset && !slot.isItem ? undefined : !on)}
      />
    </label>
  );
}

export function TextControl({ slot, field }: ControlProps<TextField>): ReactNode {
  const { project, key } = slot.form;
  const box = boxProps(slot);
  const suggest = (): Word[] => {
    const { vocabulary, declares } = field;
    const used = vocabulary ? (declares ? allWordsOf(project, vocabulary) : wordsOf(project, key, vocabulary)) : [];
    const more = field.suggestions?.filter((word) => !used.some(({ label }) => label === word)) ?? [];
    return [...more.map((label) => ({ label })), ...used];
  };
  return (
    <TextBox
      {...box}
      placeholder={box.placeholder ?? (field.vocabulary === "entity" ? "None" : undefined)}
      text={String(shown(slot) ?? "")}
      multiline={field.multiline}
      suggest={field.vocabulary || field.suggestions ? suggest : undefined}
      apply={(text) => writeText(slot, text)}
    />
  );
}

export function Select(props: ComponentProps<"select">): ReactNode {
  return (
    <span className="box select">
      <select {...props} />
      <ChevronDown className="soft" />
    </span>
  );
}

export function ChoiceControl({ slot, field }: ControlProps<ChoiceField>): ReactNode {
  const value = shown(slot);
  const chosen = field.options.find((option) => option === value);
  const { invalid, placeholder } = boxProps(slot);
  return (
    <Select
      aria-label={slot.label}
      aria-invalid={invalid}
      value={chosen ?? ""}
      onChange={({ target }) => write(slot, target.value)}
    >
      {chosen === undefined && (
        <option value="" disabled>
          {placeholder ?? (rawText(value) || "Choose…")}
        </option>
      )}
      {field.options.map((option) => (
        <option key={option} value={option}>
          {titleOf(option)}
        </option>
      ))}
    </Select>
  );
}

/** `#rrggbb` from the ways in which people write it. */
function parseColor(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1]?.toLowerCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

export function ColorControl({ slot }: ControlProps): ReactNode {
  const text = String(shown(slot) ?? "");
  const gesture = useRef({});
  const box = boxProps(slot);
  return (
    <>
      <input
        type="color"
        className="swatch"
        aria-label={`Pick ${slot.label}`}
        data-empty={!parseColor(text)}
        value={parseColor(text) ?? "#ffffff"}
        onClick={() => {
          gesture.current = {};
        }}
        onChange={({ target }) => write(slot, target.value, gesture.current)}
      />
      <TextBox
        {...box}
        placeholder={box.placeholder ?? "None"}
        text={text}
        refuse={(typed) => (typed.trim() === "" || parseColor(typed) ? undefined : "Type a colour, such as #ff8800.")}
        apply={(typed) => writeText(slot, parseColor(typed) ?? "")}
      />
    </>
  );
}
