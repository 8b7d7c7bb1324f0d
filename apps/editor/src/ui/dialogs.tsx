import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { create } from "zustand";
import { Button } from "./buttons.tsx";

interface Question {
  readonly title: string;
  readonly text?: ReactNode;
}

const useDialogs = create<{ readonly queue: readonly (Question & { id: number; body: ReactNode; cancel(): void })[] }>(
  () => ({ queue: [] }),
);

let asked = 0;

/** Shows a dialog, after any that is already open. It gives undefined if it is dismissed. */
export function ask<T>(
  question: Question,
  body: (answer: (value: T | undefined) => void) => ReactNode,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = ++asked;
    const answer = (value: T | undefined): void => {
      useDialogs.setState(({ queue }) => ({ queue: queue.filter((dialog) => dialog.id !== id) }));
      resolve(value);
    };
    const dialog = { ...question, id, body: body(answer), cancel: () => answer(undefined) };
    useDialogs.setState(({ queue }) => ({ queue: [...queue, dialog] }));
  });
}

/** The last choice is the main one. */
export function askChoice<const Choice extends string>(
  question: Question,
  choices: readonly Choice[],
): Promise<Choice | undefined> {
  return ask<Choice>(question, (answer) => (
    <div className="dialog-buttons">
      <Button onClick={() => answer(undefined)}>Cancel</Button>
      {choices.map((choice) => (
        <Button
          key={choice}
          primary={choice === choices.at(-1)}
          autoFocus={choice === choices.at(-1)}
          onClick={() => answer(choice)}
        >
          {choice}
        </Button>
      ))}
    </div>
  ));
}

interface TextQuestion extends Question {
  readonly label: string;
  readonly initial?: string;
  readonly confirm: string;
  /** Further controls, below the text. */
  readonly more?: ReactNode;
  /** Why the text will not do. */
  readonly fault?: (text: string) => string | undefined;
}

function TextForm({
  question,
  answer,
}: {
  question: TextQuestion;
  answer: (text: string | undefined) => void;
}): ReactNode {
  const [text, setText] = useState(question.initial ?? "");
  const value = text.trim();
  const fault = value === "" ? undefined : question.fault?.(value);
  const ready = value !== "" && !fault;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) answer(value);
      }}
    >
      <input
        className="input"
        aria-label={question.label}
        aria-invalid={Boolean(fault)}
        placeholder={question.label}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {fault && (
        <p className="tone-error" role="alert">
          {fault}
        </p>
      )}
      {question.more}
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        <Button primary type="submit" disabled={!ready}>
          {question.confirm}
        </Button>
      </div>
    </form>
  );
}

export function askText(question: TextQuestion): Promise<string | undefined> {
  return ask<string>(question, (answer) => <TextForm question={question} answer={answer} />);
}

export function cancelDialog(): void {
  useDialogs.getState().queue[0]?.cancel();
}

export function DialogHost(): ReactNode {
  const dialog = useDialogs(({ queue }) => queue[0]);
  if (!dialog) return null;
  return (
    <Dialog.Root key={dialog.id} open onOpenChange={dialog.cancel}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content className="floating dialog">
          <Dialog.Title>{dialog.title}</Dialog.Title>
          <Dialog.Description className="soft" hidden={!dialog.text}>
            {dialog.text}
          </Dialog.Description>
          {dialog.body}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
