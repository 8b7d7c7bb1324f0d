import type { Phrase } from "@rehearse/bt-core";
import { Children, type ReactNode } from "react";

export function Words({ of }: { readonly of: Phrase }): ReactNode {
  return Children.toArray(of.map((part) => (typeof part === "string" ? part : <em>{part.name}</em>)));
}
