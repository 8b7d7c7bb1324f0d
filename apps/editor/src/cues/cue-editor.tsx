import "./cues.css";
import { compareText, type DocumentKey, own, quote, valueAt } from "@rehearse/bt-core";
import { Play } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { readLook } from "../assets/looks.ts";
import { useCommands } from "../commands/commands.ts";
import { gamesIn } from "../documents/games.ts";
import { Select } from "../fields/controls/plain-controls.tsx";
import { DocumentForm } from "../forms/document-form.tsx";
import { GAME_URL } from "../game/game-commands.ts";
import { useGame } from "../state/game-store.ts";
import { useProject } from "../state/project-store.ts";
import { Button } from "../ui/buttons.tsx";
import { HELD_SECONDS, isHeldByAState, likeliestActor, rehearsalOf } from "./rehearsal.ts";
import { useRehearsal } from "./use-rehearsal.ts";

function CuePreview({ cueKey }: { readonly cueKey: DocumentKey }): ReactNode {
  const { project, paths } = useProject();
  const frame = useRef<HTMLIFrameElement>(null);
  const games = gamesIn({ project, paths });
  const ids = project.documentsOf("actor").map(({ id }) => id);
  const near = ids.filter((id) => !games.apart(`actor:${id}`, cueKey));
  const [chosen, setChosen] = useState(() => likeliestActor(project, cueKey, near.length > 0 ? near : ids) ?? "");
  const [held, setHeld] = useState(() => isHeldByAState(project, cueKey));
  const cue = useGame(({ runnable }) => runnable.get(cueKey));
  const isStale = useGame(({ heldBack }) => heldBack.has(cueKey));
  const actor = project.inherited(`actor:${chosen}`);
  // What an actor inherits is a new object after any edit, and only a change in it should play the cue again.
  const actorText = JSON.stringify(actor ?? null);
  const documents = useMemo(
    () => (cue ? rehearsalOf(cue, JSON.parse(actorText) ?? undefined, held) : []),
    [cue, actorText, held],
  );
  const { replay, faults } = useRehearsal(frame, documents);
  useCommands(useMemo(() => [{ title: "Play the cue again", group: "Document", run: replay }], [replay]));

  const clip = typeof cue?.clip === "string" ? cue.clip : "";
  const lacksClip = clip !== "" && !own(readLook(actor?.look).clips, clip);
  const file = valueAt(cue, ["sound", "file"]);
  const isBlank = cue !== undefined && !clip && !cue.particles && !cue.shake && !cue.sound;
  const remark =
    (isStale && "The cue has errors. This is its last good version.") ||
    (typeof file === "string" && file !== "" && faults.find((fault) => fault.includes(file))) ||
    (lacksClip && `This actor has no clip ${quote(clip)}.`) ||
    (isBlank && "Nothing plays yet. Give it a clip, particles, a shake or a sound.");
  return (
    <section className="cue-preview" aria-label="Preview of the cue">
      <iframe ref={frame} src={`${GAME_URL}?preview`} title="Cue preview" />
      <div className="cue-controls">
        <Select aria-label="Preview on" value={actor ? chosen : ""} onChange={({ target }) => setChosen(target.value)}>
          <option value="">On a plain shape</option>
          {ids
            .toSorted((a, b) => Number(near.includes(b)) - Number(near.includes(a)) || compareText(a, b))
            .map((id) => (
              <option key={id} value={id}>
                On {id}
              </option>
            ))}
        </Select>
        <Select
          aria-label="Preview as"
          value={String(held)}
          onChange={({ target }) => setHeld(target.value === "true")}
        >
          <option value="false">Played once</option>
          <option value="true">Held by a state for {HELD_SECONDS} s</option>
        </Select>
        <Button onClick={replay}>
          <Play />
          Play again
        </Button>
        <output className="soft">{remark}</output>
      </div>
    </section>
  );
}

/** A cue's form, under a preview that plays it again after each edit. */
export function CueEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  return (
    <div className="cue-editor">
      <CuePreview cueKey={documentKey} />
      <DocumentForm documentKey={documentKey} />
    </div>
  );
}
