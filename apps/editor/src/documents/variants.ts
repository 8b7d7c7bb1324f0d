import { type DocumentKey, type DocumentVariant, own, type Project, splitKey } from "@rehearse/bt-core";

/** The variant that a document is of, such as an actor that is an item. What it inherits counts. */
export function variantOf(project: Project, key: DocumentKey): DocumentVariant | undefined {
  const { variants } = project.kinds.get(splitKey(key).kind) ?? {};
  return variants?.find(({ field }) => own(project.inherited(key) ?? {}, field) !== undefined);
}
