import { decodeLooseText, diffDocuments, documentKey, messageOf, overLimit, quote, textOf } from "@rehearse/bt-core";
import {
  type Arrival,
  type Bundle,
  bundlePeeks,
  isObjPath,
  looksLikeBundle,
  MOST_PACKED_BYTES,
  missingTypes,
  planUnpacking,
  readBundle,
} from "@rehearse/gameplay";
import type { ReactNode } from "react";
import { startScenario } from "../game/link.ts";
import { wantMesh } from "../saving/mesh-files.ts";
import { fetchRoute, served } from "../saving/server.ts";
import { untilRead } from "../saving/sync.ts";
import { commit } from "../state/history.ts";
import { assetRoute, currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";
import { ask } from "../ui/dialogs.tsx";
import { currentShelf } from "./shelf.ts";
import "./sharing.css";

const MOST_LISTED = 200;
const MOST_CHANGES = 3;
const GROUPS = [
  ["different", "different from yours"],
  ["new", "new"],
  ["same", "the same as yours"],
] as const;

function typesInWords(bundle: Bundle): string | undefined {
  const types = missingTypes(bundle, currentProject());
  return types.length > 0
    ? `It needs node types that this project does not have: ${types.map(quote).join(", ")}. Ask for their code.`
    : undefined;
}

export function warnOfMissingTypes(bundle: Bundle): void {
  const words = typesInWords(bundle);
  if (words) notify(words, "warning");
}

/** What "Replace mine" would do to a document. */
function Replaced({ document, target }: Arrival): ReactNode {
  if (!document || isObjPath(target)) return null;
  const project = currentProject();
  const lines = diffDocuments(project, project.documents.get(documentKey(document)), document).map(({ words }) =>
    textOf(words, quote),
  );
  const more = lines.length > MOST_CHANGES ? [`and ${lines.length - MOST_CHANGES} more`] : [];
  return <small>{[...lines.slice(0, MOST_CHANGES), ...more].join("\n") || "Only in layout"}</small>;
}

function Preview({
  bundle,
  arrivals,
  answer,
}: {
  bundle: Bundle;
  arrivals: readonly Arrival[];
  answer(replaces: boolean | undefined): void;
}): ReactNode {
  const differs = arrivals.some(({ status }) => status === "different");
  const types = typesInWords(bundle);
  return (
    <>
      {GROUPS.map(([wanted, words]) => {
        const files = arrivals.filter(({ status }) => status === wanted);
        return (
          files.length > 0 && (
            <details
              key={wanted}
              className="arrivals"
              data-status={wanted}
              open={wanted === "different" || (wanted === "new" && !differs)}
            >
              <summary>
                {files.length} {words}
              </summary>
              <ul aria-label={`Files that are ${words}`}>
                {files.slice(0, MOST_LISTED).map((arrival) => (
                  <li key={arrival.target}>
                    {arrival.target}
                    {wanted === "different" && <Replaced {...arrival} />}
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
      {types && <p className="tone-warning">{types}</p>}
      {differs && (
        <p className="soft">
          With your versions it may run differently. Undo brings back a replaced document, but no image, sound or mesh.
        </p>
      )}
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        {differs && <Button onClick={() => answer(true)}>Replace mine</Button>}
        <Button primary autoFocus onClick={() => answer(false)}>
          {differs ? "Keep mine" : "Import"}
        </Button>
      </div>
    </>
  );
}

/** The art comes first, so that no document is in error for want of it. */
async function takeIn(bundle: Bundle, arrivals: readonly Arrival[]): Promise<void> {
  const isAsset = ({ document, target }: Arrival): boolean => !document || isObjPath(target);
  for (const { target, bytes, status } of arrivals.filter(isAsset)) {
    await served(
      fetchRoute(assetRoute(target) + (status === "different" ? "?replace" : ""), { method: "PUT", body: bytes }),
    );
    if (isObjPath(target)) wantMesh(target);
  }
  await untilRead();
  const documents = arrivals.flatMap((each) =>
    each.document && !isAsset(each) ? { ...each, key: documentKey(each.document) } : [],
  );
  commit(`import ${bundle.scenario}`, new Map(documents.map(({ key, document }) => [key, document])), {
    paths: documents.map(({ key, target }) => [key, target] as const),
  });
  openDocument(`scenario:${bundle.scenario}`);
  startScenario(bundle.scenario);
}

export async function isBundle(file: File): Promise<boolean> {
  const ends = await Promise.all(bundlePeeks(file.size).map(([from, to]) => file.slice(from, to).arrayBuffer()));
  return ends.some((end) => looksLikeBundle(decodeLooseText(new Uint8Array(end))));
}

/** Shows what a packed scenario would add and replace, and does as the designer says. */
export async function offerBundle(file: File): Promise<void> {
  try {
    if (file.size > MOST_PACKED_BYTES) throw new Error(`It is ${overLimit(MOST_PACKED_BYTES, "a packed file")}.`);
    const bundle = readBundle(new Uint8Array(await file.arrayBuffer()), currentProject().manifest);
    // A mesh that no level names may not have been read yet, and would pass for new.
    for (const { path } of bundle.files) if (isObjPath(path)) wantMesh(path);
    await untilRead();
    const arrivals = await planUnpacking(bundle, currentShelf());
    const replaces = await ask<boolean>({ title: `Import ${bundle.scenario}` }, (answer) => (
      <Preview bundle={bundle} arrivals={arrivals} answer={answer} />
    ));
    if (replaces !== undefined)
      await takeIn(
        bundle,
        arrivals.filter(({ status }) => status === "new" || (status === "different" && replaces)),
      );
  } catch (error) {
    notify(`"${file.name}" was not imported. ${messageOf(error)}`, "error");
  }
}
