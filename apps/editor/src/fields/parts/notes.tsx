import { isError, type Problem, type Severity } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { ToneIcon } from "../../ui/icons.tsx";

/** Says what is wrong, under the field that it is wrong in. */
export function Note({ tone = "error", children }: { tone?: Severity; children: ReactNode }): ReactNode {
  return (
    <p className={`field-note tone-${tone}`} role="alert">
      <ToneIcon tone={tone} />
      <span>{children}</span>
    </p>
  );
}

export function ProblemNotes({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const distinct = new Map(problems.map(({ message, severity }) => [message, severity]));
  return [...distinct].map(([message, severity]) => (
    <Note key={message} tone={severity}>
      {message}
    </Note>
  ));
}

/** Stands for problems that are folded away. */
export function ProblemMark({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  return problems.length > 0 && <ToneIcon tone={problems.some(isError) ? "error" : "warning"} />;
}
