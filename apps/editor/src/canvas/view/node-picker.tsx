import { useReactFlow } from "@xyflow/react";
import { Command as Menu } from "cmdk";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { FamilyIcon } from "../../ui/icons.tsx";
import { focusCanvas, type Picking, useCanvas } from "../canvas-store.ts";
import { rankChoices } from "../model/choices.ts";

const SIZE = { width: 290, height: 292 };
const MARGIN = 8;
const MOST_SHOWN = 100;

function close(): void {
  useCanvas.setState({ picking: undefined });
}

function within(start: number, size: number, room: number): number {
  return Math.max(MARGIN, Math.min(start, room - size - MARGIN));
}

/** The box in which a node's name is typed. */
export function NodePicker({ picking }: { readonly picking: Picking }): ReactNode {
  const { title, choices, limit, near, pick } = picking;
  const flow = useReactFlow();
  const box = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(picking.text ?? "");
  const [moved, setMoved] = useState<string>();
  const ranked = rankChoices(choices, text).slice(0, MOST_SHOWN);
  const current = ranked.find(({ id }) => id === moved) ?? ranked[0];

  // The focus must be here before the next key arrives, or a quick typist loses letters.
  useLayoutEffect(() => {
    const pane = box.current?.parentElement?.getBoundingClientRect();
    if (!box.current || !pane) return;
    const centre = { x: pane.x + (pane.width - SIZE.width) / 2, y: pane.y + 48 };
    const { x, y } = near ? flow.flowToScreenPosition(near) : centre;
    box.current.style.left = `${within(x - pane.x, SIZE.width, pane.width)}px`;
    box.current.style.top = `${within(y - pane.y + MARGIN, SIZE.height, pane.height)}px`;
    input.current?.focus({ preventScroll: true });
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, [flow, near]);

  const choose = (choice = current): void => {
    if (!choice) return;
    close();
    focusCanvas();
    pick(choice);
  };
  return (
    <Menu
      ref={box}
      className="floating node-picker"
      style={{ width: SIZE.width, maxHeight: `min(${SIZE.height}px, 100% - ${2 * MARGIN}px)` }}
      role="dialog"
      aria-label={title}
      label="Node type"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={current?.id ?? ""}
      onValueChange={setMoved}
      onMouseDown={(event) => event.target !== input.current && event.preventDefault()}
      onBlur={close}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        if (event.key === "Enter") choose();
        else focusCanvas();
      }}
    >
      <p className="picker-title clipped">{title}</p>
      <Menu.Input
        ref={input}
        placeholder={picking.placeholder ?? "Type a node's name…"}
        value={text}
        onValueChange={(typed) => {
          setText(typed);
          setMoved(undefined);
        }}
      />
      <Menu.List>
        <Menu.Empty>{ranked.length === 0 && (limit(text) ?? "No node has that name.")}</Menu.Empty>
        {ranked.map((choice) => (
          <Menu.Item key={choice.id} value={choice.id} onSelect={() => choose(choice)}>
            <FamilyIcon family={choice.type.family} type={choice.type.type} />
            <span className="clipped">{choice.title}</span>
            <kbd aria-hidden>{choice.group}</kbd>
          </Menu.Item>
        ))}
      </Menu.List>
      {current && <p className="picker-help">{current.help}</p>}
    </Menu>
  );
}
