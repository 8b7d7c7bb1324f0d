import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from "react";
import { matching } from "../model/matching.ts";
import { Note } from "./notes.tsx";
import { type Suggestion, SuggestionList, useSuggestions } from "./suggestions.tsx";
import { type DraftOptions, useDraft } from "./use-draft.ts";

export interface TextBoxProps extends DraftOptions {
  readonly placeholder?: string;
  readonly invalid?: boolean;
  readonly className?: string;
  readonly prefix?: string;
  readonly suffix?: string;
  /** Asked only while the field is in use, since it may read the whole project. */
  readonly suggest?: () => readonly Suggestion[];
  /** Makes it a box for a number: the arrow keys step it, and typing replaces it. */
  readonly step?: (steps: number, typed: string) => void;
}

export function TextBox(props: TextBoxProps): ReactNode {
  const { label, placeholder, invalid, className = "", prefix, suffix, suggest, step, multiline } = props;
  const id = useId();
  const draft = useDraft(props);
  const list = useSuggestions(({ label: word }) => {
    draft.type(word);
    draft.finish();
  });
  const offer = (text: string): void => {
    if (suggest) list.show(matching(suggest(), text).filter((word) => word.label !== text));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (list.handleKey(event)) return;
    const direction = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (step && direction !== 0) {
      event.preventDefault();
      draft.discard();
      step(direction * (event.shiftKey ? 10 : 1), draft.text);
    } else if (direction < 0) offer("");
    else draft.onKeyDown(event);
  };
  const shared = {
    id,
    "aria-label": label,
    "aria-invalid": Boolean(invalid || draft.refusal),
    placeholder,
    value: draft.text,
    onKeyDown,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      draft.type(target.value);
      offer(target.value);
    },
    onBlur: () => {
      list.hide();
      draft.finish();
    },
  };
  const box = (
    <label className={`box ${className}`} htmlFor={id}>
      {prefix && <span className="affix">{prefix}</span>}
      {multiline ? (
        <textarea rows={1} {...shared} />
      ) : (
        <input
          {...shared}
          {...(suggest && list.inputProps)}
          spellCheck={false}
          autoComplete="off"
          onFocus={({ target }) => step && target.select()}
          onClick={() => offer("")}
        />
      )}
      {suffix && <span className="affix">{suffix}</span>}
    </label>
  );
  return (
    <>
      {suggest ? <SuggestionList list={list}>{box}</SuggestionList> : box}
      {draft.refusal && <Note>{draft.refusal}</Note>}
    </>
  );
}
