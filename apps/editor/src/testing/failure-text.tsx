import type { ReactNode } from "react";

/** A failure's message, with what stands between backticks as code. */
export function FailureText({ message = "" }: { readonly message: string | undefined }): ReactNode {
  return [...message.split(/`([^`]*)`/).entries()].map(([index, part]) =>
    index % 2 === 1 ? <code key={index}>{part}</code> : part,
  );
}
