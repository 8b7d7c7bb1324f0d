import {
  clamp,
  type DocumentKey,
  documentKey,
  FORMAT,
  isList,
  type Project,
  splitKey,
  titleOf,
} from "@rehearse/bt-core";
import { LOOK_FIELDS, readLevel } from "@rehearse/gameplay";
import { FolderInput, type LucideIcon, Map as MapIcon, PersonStanding, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Grid, guessGrid, readLook, withImage } from "../assets/looks.ts";
import { Sheet } from "../assets/sprite.tsx";
import { type Art, upload } from "../assets/upload.ts";
import { addDocument, askForId } from "../documents/document-actions.ts";
import { freeId } from "../documents/naming.ts";
import { Select } from "../fields/controls/plain-controls.tsx";
import { setValue } from "../state/edits.ts";
import { useGame } from "../state/game-store.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";
import { ask } from "../ui/dialogs.tsx";

async function dressActor(art: Art, grid: Grid, actor: DocumentKey): Promise<void> {
  const image = await upload(art, actor);
  if (image === undefined) return;
  const project = currentProject();
  const look = withImage(project.documents.get(actor)?.look, readLook(project.inherited(actor)?.look), image, grid);
  setValue(actor, ["look"], look, `use ${image} as a look`);
  openDocument(actor, { path: ["look"] });
}

async function makeActor(art: Art, grid: Grid, beside: DocumentKey | undefined): Promise<void> {
  const words = art.name.replace(/\.[^.]*$/, "").match(/[\p{L}\p{N}]+/gu) ?? ["actor"];
  const suggested = freeId(currentProject(), "actor", words.join("-").toLowerCase());
  const id = await askForId("New actor", "actor", suggested, "Create");
  const image = id && (await upload(art, beside));
  if (!id || !image) return;
  const actor = { format: FORMAT, kind: "actor", id, look: withImage(undefined, readLook(undefined), image, grid) };
  addDocument(`create ${id}`, actor, beside);
  openDocument(documentKey(actor), { path: ["look"] });
}

/** A square picture is taken for a tile, and any other for the whole floor. */
const TILE_METRES = 2;

async function layFloor(art: Art, level: DocumentKey, beside: DocumentKey | undefined): Promise<void> {
  const image = await upload(art, beside ?? level);
  if (image === undefined) return;
  const stored = currentProject().documents.get(level)?.floors;
  const floors = isList(stored) ? stored : [];
  const { width, height } = readLevel(currentProject(), level);
  const floor = { width, height, image, ...(art.width === art.height && { tile: TILE_METRES }) };
  setValue(level, ["floors"], [...floors, floor], `use ${image} as a floor`);
  openDocument(level, { path: ["floors", floors.length, "image"] });
}

async function keep(art: Art, beside: DocumentKey | undefined): Promise<void> {
  const image = await upload(art, beside);
  if (image !== undefined) notify(`Added ${image}. Every image field now offers it.`);
}

/** The open level first, then that of the scenario that is open or being played. */
function levelsByLikelihood(project: Project, open: DocumentKey | undefined): DocumentKey[] {
  const playing = project.resolve("scenario", useGame.getState().state?.scenario);
  const near = [...project.dependenciesOf([open ?? []].flat()), ...project.dependenciesOf([playing ?? []].flat())];
  const levels = project.documentsOf("level").map(documentKey);
  return [...new Set([...near.filter((key) => levels.includes(key)), ...levels])];
}

type Deed = () => Promise<void>;

function ArtChoices({ art, answer }: { readonly art: Art; readonly answer: (deed?: Deed) => void }): ReactNode {
  const [{ open, project }] = useState(() => ({ open: useView.getState().open, project: currentProject() }));
  const levels = levelsByLikelihood(project, open);
  const [level, setLevel] = useState(levels[0]);
  const [sides, setSides] = useState(() => ({ columns: String(guessGrid(art).columns), rows: "1" }));
  const { max = Number.POSITIVE_INFINITY } = LOOK_FIELDS.sheet.fields.columns;
  const side = (text: string): number => clamp(Math.round(Number(text)) || 1, 1, max);
  const grid = { columns: side(sides.columns), rows: side(sides.rows) };
  const choice = (Icon: LucideIcon, title: string, deed: Deed, first = false): ReactNode => (
    <Button primary={first} autoFocus={first} onClick={() => answer(deed)}>
      <Icon />
      <span className="clipped">{title}</span>
    </Button>
  );
  const { kind, id } = splitKey(open ?? "");
  return (
    <>
      <div className="art-preview">
        <Sheet picture={art} grid={grid} />
      </div>
      <div className="field-control">
        <span className="soft">Frames of a look</span>
        {(["columns", "rows"] as const).map((name) => (
          <label key={name} className="box number">
            <input
              aria-label={titleOf(name)}
              inputMode="numeric"
              value={sides[name]}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setSides({ ...sides, [name]: target.value.replace(/\D/g, "") })}
              onBlur={() => setSides({ ...sides, [name]: String(grid[name]) })}
            />
            <span className="affix">{name}</span>
          </label>
        ))}
      </div>
      <div className="art-choices">
        {open &&
          kind === "actor" &&
          choice(PersonStanding, `Use as the look of ${id}`, () => dressActor(art, grid, open), true)}
        {project.kinds.has("actor") &&
          choice(UserPlus, "Make a new actor", () => makeActor(art, grid, open), kind !== "actor" && kind !== "level")}
        {level && (
          <div className="field-control">
            {choice(
              MapIcon,
              `Use as a floor of ${splitKey(level).id}`,
              () => layFloor(art, level, open),
              kind === "level",
            )}
            {levels.length > 1 && (
              <Select aria-label="Level" value={level} onChange={({ target }) => setLevel(target.value)}>
                {levels.map((key) => (
                  <option key={key} value={key}>
                    {splitKey(key).id}
                  </option>
                ))}
              </Select>
            )}
          </div>
        )}
        {choice(FolderInput, "Only add it to the project", () => keep(art, open))}
      </div>
      <div className="dialog-buttons">
        <Button onClick={() => answer()}>Cancel</Button>
      </div>
    </>
  );
}

/** Asks what an image is to become. Nothing reaches the project until that is settled. */
export async function offerArt(art: Art): Promise<void> {
  const deed = await ask<Deed>({ title: `Add ${art.name}` }, (answer) => <ArtChoices art={art} answer={answer} />);
  await deed?.();
}
