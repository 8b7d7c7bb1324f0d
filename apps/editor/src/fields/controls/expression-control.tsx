import {
  checkExpression,
  curveOf,
  type ExpressionFault,
  type FunctionParameter,
  isError,
  type Json,
  objectOr,
  ownerOfKey,
  tokensOf,
  type ValueType,
} from "@rehearse/bt-core";
import { Parentheses, Sigma } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { type Completion, callAt, completionsAt, missingKeyIn } from "../model/completion.ts";
import { boxProps } from "../model/control.ts";
import { OWNERS } from "../model/declaration-edits.ts";
import { sourceFor } from "../model/literals.ts";
import { problemsWithin, type Slot, shown, sourceOf, subjectOf } from "../model/slot.ts";
import { wordsOf } from "../model/vocabulary.ts";
import { Note, ProblemNotes } from "../parts/notes.tsx";
import { type Suggestion, SuggestionList, useSuggestions } from "../parts/suggestions.tsx";
import { TYPE_ICONS } from "../parts/type-icons.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { askForKey, blackboardOf } from "./new-key.tsx";

const ROLE_ICONS = { ...TYPE_ICONS, function: Parentheses, word: Sigma };

/** The source in colour with its fault underlined. It lies under the text field, whose own letters are clear. */
function Coloured({ source, fault }: { source: string; fault: ExpressionFault | undefined }): ReactNode {
  const tokens = tokensOf(source);
  const spans = [...tokens, ...(fault ? [fault] : [])];
  const cuts = [...new Set([0, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return (
    <span className="coloured" aria-hidden>
      {cuts.map((cut, index) => {
        const covers = ({ start, end }: { start: number; end: number }): boolean => start <= cut && cut < end;
        const token = tokens.find(covers);
        const Part = fault && covers(fault) ? "mark" : "span";
        return (
          <Part
            key={cut}
            data-token={token?.kind !== "text" && /^(and|or|not)$/.test(token?.text ?? "") ? "word" : token?.kind}
          >
            {source.slice(cut, cuts[index + 1])}
          </Part>
        );
      })}{" "}
    </span>
  );
}

function Signature({ call, index }: NonNullable<ReturnType<typeof callAt>>): ReactNode {
  return (
    <p className="suggestion-help" role="note" aria-label="Signature">
      <code>
        {call.name}(
        {call.params.map(({ name, type }, place) => (
          <span key={name}>
            {place > 0 && ", "}
            {place === index ? <b>{`${name}: ${type}`}</b> : name}
          </span>
        ))}
        )
      </code>
      {call.help}
    </p>
  );
}

/** A number keeps its curve while its input is rewritten, or even emptied. */
function withSource(slot: Slot, type: ValueType | "any", stored: Json | undefined, expr: string): Json | undefined {
  const value = stored ?? slot.fallback;
  if (type === "number" && curveOf(value)) return { ...objectOr(value), expr };
  return expr.trim() === "" && !slot.isItem ? undefined : { expr };
}

export function ExpressionControl({ slot, type }: { slot: Slot; type: ValueType | "any" }): ReactNode {
  const { project, key } = slot.form;
  const scope = project.scopeOf(key, subjectOf(slot));
  const faultIn = (source: string): ExpressionFault | undefined => checkExpression(source, type, scope).fault;
  const atDefault = slot.value === undefined && sourceOf(slot) === undefined && !slot.isItem;
  const stored = atDefault ? "" : sourceFor(shown(slot));
  const draft = useDraft({
    label: slot.label,
    text: stored,
    isReady: (source) => !faultIn(source),
    apply: (expr, gesture) =>
      slot.update((value) => withSource(slot, type, value, expr), `change ${slot.label}`, gesture),
  });
  const input = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number>();
  const placeCaret = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (placeCaret.current !== undefined) input.current?.setSelectionRange(placeCaret.current, placeCaret.current);
    placeCaret.current = undefined;
  });

  const list = useSuggestions<Completion & Suggestion>((item) => {
    placeCaret.current = item.caret;
    setCaret(item.caret);
    draft.type(item.source);
  });
  const textsFor = ({ document, vocabulary }: FunctionParameter): string[] => [
    ...(document ? project.documentsOf(document).map(({ id }) => id) : []),
    ...(vocabulary ? wordsOf(project, key, vocabulary).map(({ label }) => label) : []),
  ];
  const offer = ({ value, selectionStart }: HTMLTextAreaElement, asked: boolean): void => {
    const { typed, invited, items } = completionsAt(value, selectionStart, scope, textsFor);
    // Once a word is whole, Enter means "done" rather than "take a longer one".
    const whole = items[0]?.source === value && !asked;
    const wanted = (asked || invited || typed !== "") && !whole;
    const likely = asked || items[0]?.label.toLowerCase().startsWith(typed.toLowerCase());
    list.show(wanted ? items.map((item) => ({ ...item, icon: ROLE_ICONS[item.role] })) : [], likely);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (list.handleKey(event)) return;
    const { key: pressed, ctrlKey, currentTarget } = event;
    const atEnd = currentTarget.selectionStart === currentTarget.value.length;
    if ((pressed === " " && ctrlKey) || (pressed === "ArrowDown" && atEnd)) {
      event.preventDefault();
      offer(currentTarget, true);
    } else if (pressed === "Escape" && call) setCaret(undefined);
    else draft.onKeyDown(event);
  };

  // A word that is still being completed is no mistake yet.
  const completing = list.active >= 0;
  const fault = completing || draft.text.trim() === "" ? undefined : faultIn(draft.text);
  const call = caret === undefined ? undefined : callAt(draft.text, caret, scope);
  const missing = fault && missingKeyIn(draft.text, type, scope);
  const blackboard = blackboardOf(project, key);
  const canAdd = missing && blackboard && OWNERS[blackboard.of].includes(ownerOfKey(missing.name));
  const problems = draft.text === stored && !completing ? problemsWithin(slot) : [];
  const hint = `${type === "boolean" ? "A condition" : "An expression"}…`;
  return (
    <>
      <SuggestionList list={list} heading={call && <Signature {...call} />}>
        <label className="box expression">
          <Coloured source={draft.text} fault={fault} />
          <textarea
            {...list.inputProps}
            ref={input}
            rows={1}
            aria-label={slot.label}
            aria-invalid={Boolean(fault) || problems.some(isError)}
            placeholder={boxProps(slot).placeholder ?? (sourceFor(slot.fallback) || hint)}
            spellCheck={false}
            value={draft.text}
            onKeyDown={onKeyDown}
            onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
            onChange={({ target }) => {
              draft.type(target.value);
              offer(target, false);
            }}
            onBlur={() => {
              list.hide();
              setCaret(undefined);
              draft.finish();
            }}
          />
        </label>
      </SuggestionList>
      {fault ? (
        <Note>
          {canAdd ? fault.message.replace(" Add it to the blackboard.", "") : fault.message}{" "}
          {canAdd && (
            <button type="button" className="link" onClick={() => askForKey(key, "blackboard", missing)}>
              Add {missing.name} to the blackboard
            </button>
          )}
        </Note>
      ) : (
        <ProblemNotes problems={problems} />
      )}
    </>
  );
}
