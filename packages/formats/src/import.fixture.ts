import { encodeText } from "@rehearse/bt-core";
import { importFile } from "./index.ts";

/** Imports the first of some files. */
export function importOf(files: Record<string, string | object>, options = {}) {
  const contents = new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      content instanceof Uint8Array
        ? content
        : encodeText(typeof content === "string" ? content : JSON.stringify(content)),
    ]),
  );
  const imported = importFile(
    {
      path: Object.keys(files)[0],
      read: (path) => contents.get(path),
    },
    options,
  );
  const tree = (id: string) => imported.documents.find((each) => each.kind === "tree" && each.id === id);
  const outline = ({ nodes }, id) => {
    const { children, note, ...rest } = nodes[id];
    return children ? { ...rest, children: children.map((child) => outline({ nodes }, child)) } : rest;
  };
  return {
    ...imported,
    tree,
    /** The nodes below its root, inside each other, and without notes. */
    outline: (id: string) => outline(tree(id), tree(id).root),
    types: imported.documents.find(({ kind }) => kind === "nodes")?.types,
    warnings: imported.diagnostics.map(({ message }) => message),
  };
}
