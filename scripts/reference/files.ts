import { documentSchema } from "../../packages/bt-core/src/index.ts";
import { gameRegistry } from "../../packages/gameplay/src/index.ts";
import { fieldsPage } from "./fields-page.ts";
import { nodesPage } from "./nodes-page.ts";

/** The text of every generated file, by its path in the repository. */
export function generatedFiles(): Map<string, string> {
  const { manifest } = gameRegistry;
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const schemaPath = (kind: string): string => `schemas/${kind}.schema.json`;
  // A mesh is an OBJ file, which no JSON Schema describes.
  const kinds = manifest.kinds.filter(({ kind }) => kind !== "mesh");
  const mappings = kinds.map(({ kind }) => ({ fileMatch: [`*.${kind}.json`], url: `./${schemaPath(kind)}` }));
  return new Map([
    ...kinds.map((kind) => [schemaPath(kind.kind), json(documentSchema(kind, manifest))] as const),
    [".vscode/settings.json", json({ "json.schemas": mappings })],
    ["docs/nodes.md", nodesPage(manifest)],
    ["docs/fields.md", fieldsPage({ ...manifest, kinds })],
  ]);
}
