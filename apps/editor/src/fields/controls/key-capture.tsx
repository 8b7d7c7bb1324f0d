import { type Field, isList, type ListField, type TextField } from "@rehearse/bt-core";
import { keyCaption, MOUSE_BUTTONS, readPads, wheelButton } from "@rehearse/gameplay";
import { ListPlus, Plus, X } from "lucide-react";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { IconButton } from "../../ui/buttons.tsx";
import { type ControlProps, rawText } from "../model/control.ts";
import { shown, tidied, write, writeText } from "../model/slot.ts";
import { Picker, type PickerOption } from "../parts/picker.tsx";

export function holdsKeyCode(field: Field): boolean {
  return field.kind === "text" && field.vocabulary === "key";
}

interface CaptureProps {
  readonly label: string;
  readonly onCapture: (code: string) => void;
  readonly children: ReactNode;
}

/** Polls the gamepads for a button that goes down, and gives the function that stops it. */
function listenToPads(onPress: (code: string) => void): () => void {
  const poll = (): readonly string[] => readPads(navigator.getGamepads?.() ?? []).down;
  let before = poll();
  let frame = requestAnimationFrame(function look() {
    const down = poll();
    const pressed = down.find((code) => !before.includes(code));
    before = down;
    if (pressed) onPress(pressed);
    else frame = requestAnimationFrame(look);
  });
  return () => cancelAnimationFrame(frame);
}

/** Listens everywhere, since the prompt is wider than the button and may wrap away from under the pointer. */
function listenToWheel(onTurn: (code: string) => void): () => void {
  const onWheel = (event: WheelEvent): void => {
    if (event.deltaY === 0) return;
    event.preventDefault();
    event.stopPropagation();
    onTurn(wheelButton(event.deltaY));
  };
  window.addEventListener("wheel", onWheel, { capture: true, passive: false });
  return () => window.removeEventListener("wheel", onWheel, { capture: true });
}

/** Once pressed, it takes the next key, gamepad button or turn of the wheel, or the next press over it. */
function Capture({ label, onCapture, children }: CaptureProps): ReactNode {
  const [listening, setListening] = useState(false);
  const clickIsTaken = useRef(false);
  const take = (code: string | undefined): void => {
    setListening(false);
    if (code) onCapture(code);
  };
  const takeHeard = useEffectEvent(take);
  useEffect(() => (listening ? listenToPads(takeHeard) : undefined), [listening]);
  useEffect(() => (listening ? listenToWheel(takeHeard) : undefined), [listening]);
  const onKeyDown = (event: KeyboardEvent): void => {
    clickIsTaken.current = false;
    if (!listening) return;
    event.preventDefault();
    // The Enter that started the listening may still be held.
    if (!event.repeat) take(event.code === "Escape" ? undefined : event.code);
  };
  const onPointerDown = ({ button }: PointerEvent): void => {
    clickIsTaken.current = listening;
    if (listening) take(MOUSE_BUTTONS[button]);
  };
  return (
    <button
      type="button"
      className="capture"
      aria-label={label}
      aria-pressed={listening}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        setListening(!clickIsTaken.current);
      }}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={() => setListening(false)}
    >
      {listening ? "Press a key or pad button, or click here" : children}
    </button>
  );
}

/** For the keys that cannot be pressed here, such as Esc, which cancels. */
function ByName({ label, field, onCapture }: Omit<CaptureProps, "children"> & { field: TextField }): ReactNode {
  const options = (): PickerOption[] =>
    (field.suggestions ?? []).map((code) => ({ label: code, detail: keyCaption(code) }));
  return (
    <Picker label="a key" options={options} onPick={onCapture}>
      {() => <IconButton icon={ListPlus} label={`Choose a key by name for ${label}`} />}
    </Picker>
  );
}

export function KeyCodeControl({ slot, field }: ControlProps<TextField>): ReactNode {
  const binding = { label: slot.label, onCapture: (code: string) => writeText(slot, code) };
  return (
    <div className="chips">
      <span className="chip">
        <Capture {...binding}>{keyCaption(String(shown(slot) ?? "")) || "None"}</Capture>
      </span>
      <ByName {...binding} field={field} />
    </div>
  );
}

export function KeyCodesControl({ slot, field }: ControlProps<ListField>): ReactNode {
  const value = shown(slot);
  const codes = [...new Set(isList(value) ? value : [])];
  const set = (next: typeof codes): void => write(slot, tidied(slot, [...new Set(next)]));
  const add = (code: string): void => set([...codes, code]);
  return (
    <div className="chips">
      {codes.map((code, index) => (
        <span key={index} className="chip">
          <Capture label={`${slot.label}: ${code}`} onCapture={(next) => set(codes.with(index, next))}>
            {typeof code === "string" ? keyCaption(code) : rawText(code)}
          </Capture>
          <button
            type="button"
            aria-label={`Remove ${code} from ${slot.label}`}
            onClick={() => set(codes.toSpliced(index, 1))}
          >
            <X />
          </button>
        </span>
      ))}
      <span className="chip empty-chip">
        <Capture label={`Add to ${slot.label}`} onCapture={add}>
          <Plus /> {codes.length === 0 && "Add a key"}
        </Capture>
      </span>
      <ByName label={slot.label} field={field.item as TextField} onCapture={add} />
    </div>
  );
}
