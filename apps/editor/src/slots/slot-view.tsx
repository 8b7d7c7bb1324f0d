import { type PatternSlot, roleColor } from "@rehearse/steering";
import { Eraser, Magnet, Maximize, Plus, RotateCcwSquare, RotateCwSquare, Settings2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import { type Command, useCommands } from "../commands/commands.ts";
import { useShownProject } from "../state/past-store.ts";
import { openDocument } from "../state/view-store.ts";
import { Hint, IconButton } from "../ui/buttons.tsx";
import { DropMenu, RightClickMenu } from "../ui/menus.tsx";
import { useSize } from "../ui/use-size.ts";
import { applyRole, nudgeCommands, roleCommands, rolesElsewhere, slotCommands } from "./slot-commands.ts";
import {
  focusSlots,
  MOST_PREVIEWED,
  openPattern,
  type Pattern,
  SLOT_SURFACE,
  selectedIn,
  selectSlots,
  setHeadCount,
  useSlots,
} from "./slot-store.ts";
import { SlotSurface } from "./slot-surface.tsx";

function thenFocus(run: () => void): () => void {
  return () => {
    focusSlots();
    run();
  };
}

function Tool({
  command,
  ...props
}: { readonly command: Command } & Omit<ComponentProps<typeof IconButton>, "label">): ReactNode {
  const { title, keys, enabled, run } = command;
  return (
    <IconButton label={title} keys={keys?.[0]} disabled={enabled?.() === false} onClick={thenFocus(run)} {...props} />
  );
}

function HeadCount({ count }: { readonly count: number }): ReactNode {
  const [emptied, setEmptied] = useState(false);
  return (
    <>
      <label htmlFor="head-count">Members</label>
      <input
        id="head-count"
        className="input"
        type="number"
        min={0}
        max={MOST_PREVIEWED}
        value={emptied ? "" : count}
        onFocus={({ target }) => target.select()}
        onBlur={() => setEmptied(false)}
        onKeyDown={({ key }) => key === "Enter" && focusSlots()}
        onChange={({ target: { valueAsNumber } }) => {
          setEmptied(Number.isNaN(valueAsNumber));
          if (!Number.isNaN(valueAsNumber)) setHeadCount(valueAsNumber);
        }}
      />
      <input
        type="range"
        aria-label="Head count"
        min={0}
        max={24}
        value={count}
        onChange={({ target }) => setHeadCount(target.valueAsNumber)}
      />
    </>
  );
}

/** A click gives the role to the selected slots, or with none selected, selects those that have it. */
function Roles({ pattern }: { readonly pattern: Pattern }): ReactNode {
  const { roles, slots, document, key } = pattern;
  const giving = selectedIn(pattern).length > 0;
  const known = rolesElsewhere(pattern).map(([role, like]) => ({
    title: role,
    run: thenFocus(() => applyRole(role, like)),
  }));
  const adder = (
    <IconButton icon={Plus} label="Add a role" onClick={known.length > 0 ? undefined : slotCommands.newRole.run} />
  );
  return (
    <section className="slot-roles" aria-label="Roles">
      <header>
        <h3>Roles</h3>
        <IconButton
          icon={Settings2}
          label="Edit the roles' colours and weapons"
          onClick={() => openDocument(key, { path: ["roles"] })}
        />
        {known.length > 0 ? <DropMenu items={[...known, slotCommands.newRole]}>{adder}</DropMenu> : adder}
      </header>
      {[...roles, ""].map((role, index) => {
        const own = slots.filter((slot) => slot.role === role);
        const digit = role === "" ? "0" : index < 9 ? String(index + 1) : undefined;
        return (
          <Hint
            key={role}
            side="left"
            text={giving ? "Give it to the selected slots" : "Select its slots"}
            keys={giving ? digit : undefined}
          >
            <button
              type="button"
              className="list-row"
              onClick={thenFocus(() => (giving ? applyRole(role) : selectSlots(own)))}
            >
              <i style={{ background: roleColor(document.roles, role) }} />
              <span className="clipped">{role || "No role"}</span>
              <span className="soft">{own.length}</span>
            </button>
          </Hint>
        );
      })}
    </section>
  );
}

function inWords({ ahead, right, turn, origin }: PatternSlot): string {
  const part = (value: number, unit: string, above: string, below: string): string[] => {
    const size = Number(Math.abs(value).toFixed(2));
    return size === 0 ? [] : [`${size}${unit} ${value > 0 ? above : below}`];
  };
  const place = [...part(ahead, " m", "ahead", "back"), ...part(right, " m", "right", "left")];
  return `Slot ${origin.number}: ${[place.join(", ") || "on the anchor", ...part(turn, "°", "to the right", "to the left")].join(", turned ")}`;
}

function statusOf(pattern: Pattern): string {
  const { project, key, guessed, slots } = pattern;
  const [first, ...others] = selectedIn(pattern);
  const spares = slots.filter(({ origin }) => origin.number === 0).length;
  const guess = project.shapeOf(key).nodes.get(guessed[0] ?? "");
  if (first) return others.length > 0 ? `${others.length + 1} slots selected` : inWords(first);
  if (guess) return `An expression of "${project.labelOf(guess)}" needs the game, so its default is shown.`;
  if (spares > 0) return `The pattern has no slot for ${spares}, who wait behind it. A double click adds one.`;
  return "Drag a slot to move it. Select slots, then click a role.";
}

export function SlotView(): ReactNode {
  useShownProject();
  const { snap } = useSlots();
  const [frame, size] = useSize();
  const [fits, setFits] = useState(0);
  const pattern = openPattern();
  const roleNames = JSON.stringify(pattern?.roles ?? []);
  const giving = useMemo(() => roleCommands(JSON.parse(roleNames)), [roleNames]);
  const fit = useMemo(
    (): Command => ({
      title: "Fit the slots in view",
      group: "Slots",
      keys: ["F"],
      within: SLOT_SURFACE,
      run: () => setFits((count) => count + 1),
    }),
    [],
  );
  useCommands(useMemo(() => [...Object.values(slotCommands), ...nudgeCommands, ...giving, fit], [giving, fit]));
  if (!pattern) return null;
  const { turnLeft, turnRight, noRole, newRole, clear, selectAll } = slotCommands;
  const isEmpty = pattern.project.shapeOf(pattern.key).live.size === 0;
  return (
    <section className="slot-view" aria-label="Slot view">
      <div className="slot-bar" role="toolbar" aria-label="Slots">
        <HeadCount count={pattern.headCount} />
        <span className="toolbar-gap" />
        <Tool command={turnLeft} icon={RotateCcwSquare} />
        <Tool command={turnRight} icon={RotateCwSquare} />
        <Tool command={clear} icon={Eraser} />
        <Tool command={slotCommands.snap} icon={Magnet} aria-pressed={snap} />
        <Tool command={fit} icon={Maximize} />
      </div>
      <RightClickMenu
        items={[...giving, noRole, newRole, turnLeft, turnRight, clear, selectAll, fit].filter(
          ({ enabled }) => enabled?.() ?? true,
        )}
      >
        <div ref={frame} className="slot-frame">
          {size && <SlotSurface pattern={pattern} size={size} fits={fits} />}
          {pattern.sound ? (
            <p className="slot-status soft clipped" role="status">
              {statusOf(pattern)}
            </p>
          ) : (
            <div className="empty">
              {isEmpty
                ? "Add a shape to the graph, such as V or Circle."
                : (pattern.fault ?? "The slots show again once the graph's errors are mended.")}
            </div>
          )}
        </div>
      </RightClickMenu>
      <Roles pattern={pattern} />
    </section>
  );
}
