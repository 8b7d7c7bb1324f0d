import { type Field, isList, type Json, type ListField } from "@rehearse/bt-core";
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { IconButton } from "../../ui/buttons.tsx";
import type { MenuItem } from "../../ui/menus.tsx";
import type { ContainerProps } from "../model/control.ts";
import { initialValue } from "../model/literals.ts";
import { innerSlot, shown } from "../model/slot.ts";
import { summarise } from "../model/summary.ts";
import { Group, Line, OwnProblems } from "../parts/row-parts.tsx";
import { useRequestWithin } from "../parts/use-reveal.ts";

/** Does the same to the items and to their identities on screen. `added` is the new one, if the edit makes one. */
type Rearrange = <T>(items: readonly T[], added: T) => T[];

const PAGE = 50;

function needsRoom(item: Field): boolean {
  return ["record", "list", "map", "overrides"].includes(item.kind);
}

export function ListControl({ field, Row, ...row }: ContainerProps<ListField>): ReactNode {
  const { slot } = row;
  const value = shown(slot);
  const items = isList(value) ? value : [];
  // Items have no ids, so these keep what is unfolded with its item when the list is rearranged.
  const [known, setKnown] = useState<readonly string[]>([]);
  const [fresh, setFresh] = useState<string>();
  const [limit, setLimit] = useState(PAGE);
  const ids = items.map((_, index) => (known.length === items.length && known[index]) || `at ${index}`);
  const asked = Number(useRequestWithin(slot.path)?.path?.[slot.path.length] ?? 0);
  const count = Math.max(limit, asked + 1, ids.indexOf(fresh ?? "") + 1);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fresh === undefined) return;
    const item = body.current?.querySelector(`:scope > [data-fresh="true"]`);
    item?.querySelector<HTMLElement>(".field-control :is(input, textarea, select, button)")?.focus();
  }, [fresh]);

  const edit = (label: string, rearrange: Rearrange, added?: Json): void => {
    const id = `new ${performance.now()}`;
    setKnown(rearrange(ids, id));
    if (added !== undefined) setFresh(id);
    // An emptied list stays in the file, since it can mean something else than none at all. Reset takes it out.
    slot.update(() => rearrange(items, added ?? null), label, undefined);
  };
  const add = (): void => {
    const last = field.item.kind === "point" ? items.at(-1) : undefined;
    edit(`add to ${slot.label}`, (all, added) => [...all, added], last ?? initialValue(field.item));
  };
  const menuOf = (index: number, label: string): MenuItem[] => {
    const move = (to: number) => () =>
      edit(`move ${label}`, (all) => all.toSpliced(index, 1).toSpliced(to, 0, ...all.slice(index, index + 1)));
    return [
      { title: "Move up", icon: ArrowUp, enabled: () => index > 0, run: move(index - 1) },
      { title: "Move down", icon: ArrowDown, enabled: () => index < items.length - 1, run: move(index + 1) },
      {
        title: "Duplicate",
        icon: Copy,
        run: () => edit(`duplicate ${label}`, (all, added) => all.toSpliced(index + 1, 0, added), items[index]),
      },
      { title: "Remove", icon: Trash2, run: () => edit(`remove ${label}`, (all) => all.toSpliced(index, 1)) },
    ];
  };

  const roomy = needsRoom(field.item);
  const rows = (
    <div ref={body} className="items">
      {ids.slice(0, count).map((id, index) => {
        const item = innerSlot(slot, index, field.item, `${slot.label} ${index + 1}`);
        return (
          <div key={id} data-fresh={id === fresh}>
            <Row
              slot={item}
              menu={menuOf(index, item.label)}
              unfolded={id === fresh || (row.unfolded && items.length === 1)}
              bare={!roomy}
            />
          </div>
        );
      })}
      {count < items.length && (
        <button type="button" className="add" onClick={() => setLimit(count + 4 * PAGE)}>
          Show more ({items.length - count} left)
        </button>
      )}
    </div>
  );
  const addLabel = `Add to ${slot.label}`;
  if (!roomy) {
    return (
      <Line {...row} tools={items.length > 0 && <IconButton icon={Plus} label={addLabel} onClick={add} />}>
        {items.length > 0 ? (
          rows
        ) : (
          <button type="button" className="add" aria-label={addLabel} onClick={add}>
            <Plus /> Add
          </button>
        )}
        <OwnProblems slot={slot} />
      </Line>
    );
  }
  const tools = (unfold: () => void): ReactNode => (
    <IconButton
      icon={Plus}
      label={addLabel}
      onClick={() => {
        unfold();
        add();
      }}
    />
  );
  return (
    <Group
      {...row}
      summary={summarise(field, value) || (slot.value ? "Empty" : "")}
      initiallyOpen={items.length > 0 && !slot.isItem}
      tools={tools}
    >
      {items.length > 0 ? rows : <p className="group-help">{field.help ?? "There are none yet."}</p>}
    </Group>
  );
}
