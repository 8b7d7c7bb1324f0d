// Shows what an import would do, and takes the choices that change it.
import { fileNameOf } from "@rehearse/bt-core";
import type { Imported, ImportOptions } from "@rehearse/formats";
import { type ReactNode, useMemo, useState } from "react";
import { hasServer } from "../saving/server.ts";
import { Button } from "../ui/buttons.tsx";
import "../sharing/sharing.css";

const MOST_LISTED = 200;

export type Choices = Pick<ImportOptions, "walls" | "link" | "prefix">;

function Arrivals({ imported }: { readonly imported: Imported }): ReactNode {
  const groups = [
    ["documents", "new", imported.documents.map(fileNameOf)],
    ["files", "new", imported.files?.map(({ path }) => path) ?? []],
    ["warnings", "different", imported.diagnostics.map(({ message }) => message)],
  ] as const;
  return groups.map(
    ([title, status, lines]) =>
      lines.length > 0 && (
        <details key={title} className="arrivals" data-status={status} open>
          <summary>
            {lines.length} {lines.length === 1 ? title.slice(0, -1) : title}
          </summary>
          <ul aria-label={`The ${title}`}>
            {[...lines.slice(0, MOST_LISTED).entries()].map(([index, line]) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </details>
      ),
  );
}

function Check({
  on,
  set,
  children,
}: {
  readonly on: boolean;
  set(on: boolean): void;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <label className="import-check">
      <input type="checkbox" checked={on} onChange={({ target }) => set(target.checked)} />
      {children}
    </label>
  );
}

interface MapChoicesProps {
  readonly layers: NonNullable<Imported["layers"]>;
  readonly isHeld: boolean;
  readonly choices: Choices;
  choose(choices: Choices): void;
}

function MapChoices({ layers, isHeld, choices, choose }: MapChoicesProps): ReactNode {
  const { walls, link = isHeld } = choices;
  const marked = layers.filter(({ isWall }) => isWall).map(({ name }) => name);
  return (
    <>
      <Check on={walls !== undefined} set={(on) => choose({ ...choices, walls: on ? marked : undefined })}>
        Choose the layers that are walls
      </Check>
      {walls && (
        <fieldset className="import-layers" aria-label="Wall layers">
          {[...new Set(layers.map(({ name }) => name))].map((name) => (
            <Check
              key={name}
              on={walls.includes(name)}
              set={(on) => choose({ ...choices, walls: on ? [...walls, name] : walls.filter((each) => each !== name) })}
            >
              {name}
            </Check>
          ))}
        </fieldset>
      )}
      {hasServer() && (
        <Check on={link} set={(on) => choose({ ...choices, link: on })}>
          {isHeld
            ? "Keep the level linked to the map"
            : "Copy the map into the project, and keep the level linked to it"}
        </Check>
      )}
    </>
  );
}

interface PreviewProps {
  /** With no choice made. */
  readonly first: Imported;
  readonly isHeld: boolean;
  /** Gives the reason if it is refused. */
  attempt(choices: Choices): Imported | string;
  answer(imported: Imported | undefined): void;
}

export function Preview({ first, isHeld, attempt, answer }: PreviewProps): ReactNode {
  const [choices, choose] = useState<Choices>({});
  const result = useMemo(
    () => (choices.walls?.length === 0 ? "Tick at least one layer." : attempt(choices)),
    [attempt, choices],
  );
  const imported = typeof result === "string" ? undefined : result;
  const [clashes] = useState(imported === undefined);
  return (
    <>
      {clashes && (
        <input
          className="input"
          aria-label="Prefix for its ids"
          placeholder="Prefix for its ids"
          spellCheck={false}
          value={choices.prefix ?? ""}
          onChange={({ target }) => choose({ prefix: target.value })}
          onKeyDown={({ key }) => key === "Enter" && imported && answer(imported)}
        />
      )}
      {first.layers && <MapChoices layers={first.layers} isHeld={isHeld} choices={choices} choose={choose} />}
      {imported?.summary && <p className="soft">{imported.summary.join(" ")}</p>}
      {first.lacksFiles && !isHeld && (
        <p className="tone-warning">
          Some of the map's files did not come with it. To use them, cancel, and drop them and the map together.
        </p>
      )}
      {imported ? (
        <Arrivals imported={imported} />
      ) : (
        <p className="tone-error" role="alert">
          {String(result)}
        </p>
      )}
      <div className="dialog-buttons import-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        <Button primary autoFocus disabled={!imported} onClick={() => answer(imported)}>
          Import
        </Button>
      </div>
    </>
  );
}
