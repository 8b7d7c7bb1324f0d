import { distance, type Size, type Spot } from "@rehearse/bt-core";
import { type PatternSlot, roleColor } from "@rehearse/steering";
import {
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useView } from "../state/view-store.ts";
import { pixelOf, readWheel } from "../ui/plane.ts";
import { fitSlots, showsAll, toOffset, zoomAbout } from "./slot-camera.ts";
import { placeSlot } from "./slot-commands.ts";
import { Ground, SlotMark, slotRadius, TurnHandle } from "./slot-drawing.tsx";
import { boxSelect, dragSlot, type Gesture, onGrid, turnSlot } from "./slot-gestures.ts";
import { focusSlots, type Pattern, selectedIn, useSlots } from "./slot-store.ts";

const DRAG_PIXELS = 3;

interface Held {
  readonly gesture: Gesture;
  readonly from: Spot;
  /** Set once it has moved. */
  readonly to?: Spot;
}

function slotUnder({ clientX, clientY }: MouseEvent, { slots }: Pattern, mark: string): PatternSlot | undefined {
  const index = document.elementFromPoint(clientX, clientY)?.closest(`[${mark}]`)?.getAttribute(mark);
  return index ? slots[Number(index)] : undefined;
}

interface SurfaceProps {
  readonly pattern: Pattern;
  readonly size: Size;
  /** Counts the requests to fit the view. */
  readonly fits: number;
}

/** The slots on their grid. The view is fitted to a new head count, and when an edit takes a slot out of sight. */
export function SlotSurface({ pattern, size, fits }: SurfaceProps): ReactNode {
  const { slots, headCount } = pattern;
  const surface = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState(() => fitSlots(slots, size));
  const [held, setHeld] = useState<Held>();
  const shown = useRef({ slots, headCount, size, fits });
  const nodes = useView((view) => view.selection);
  useSlots((state) => state.selection);
  const selected = selectedIn(pattern);

  useLayoutEffect(() => {
    const before = shown.current;
    if (held) return;
    shown.current = { slots, headCount, size, fits };
    const lostSight = slots !== before.slots && showsAll(camera, before.slots, size) && !showsAll(camera, slots, size);
    if (lostSight || headCount !== before.headCount || size !== before.size || fits !== before.fits)
      setCamera(fitSlots(slots, size));
  });

  useEffect(() => {
    const element = surface.current;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const about = pixelOf(element as Element, event);
      const { x, y, factor } = readWheel(event);
      setCamera((old) => (factor ? zoomAbout(old, about, factor) : { ...old, x: old.x - x, y: old.y - y }));
    };
    // React listens to the wheel passively, which would let Ctrl zoom the page too.
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, []);

  const onPointerDown = (event: PointerEvent): void => {
    focusSlots();
    const from = pixelOf(event.currentTarget, event);
    const at = toOffset(camera, from);
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    const [turned, grabbed] = [slotUnder(event, pattern, "data-turns"), slotUnder(event, pattern, "data-slot")];
    if (event.button === 2 && grabbed) dragSlot(pattern, grabbed, at, false);
    if (event.button !== 0) return;
    const gesture = turned
      ? turnSlot(pattern, turned)
      : grabbed
        ? dragSlot(pattern, grabbed, at, adding)
        : boxSelect(pattern, at, slotRadius(camera) / 2 / camera.zoom, adding);
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeld(gesture && { gesture, from });
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (event.buttons === 4) setCamera({ ...camera, x: camera.x + event.movementX, y: camera.y + event.movementY });
    const to = pixelOf(event.currentTarget, event);
    if (!held || (!held.to && distance(held.from, to) < DRAG_PIXELS)) return;
    held.gesture.move(toOffset(camera, to), event.altKey);
    setHeld({ ...held, to });
  };
  const cancel = (): void => {
    held?.gesture.cancel();
    setHeld(undefined);
  };
  const litBy = nodes.filter((id) => pattern.project.shapeOf(pattern.key).live.has(id));
  const [first] = selected;

  return (
    <div
      ref={surface}
      className="slot-surface"
      role="application"
      aria-label="Slots"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the view is one control, and has keys of its own.
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => {
        if (!held?.to) held?.gesture.click?.();
        setHeld(undefined);
      }}
      onPointerCancel={cancel}
      onKeyDown={(event) => {
        if (!held || event.key !== "Escape") return;
        event.preventDefault();
        cancel();
      }}
      onDoubleClick={(event) => {
        if (slotUnder(event, pattern, "data-slot") || !pattern.sound) return;
        placeSlot(pattern, onGrid(toOffset(camera, pixelOf(event.currentTarget, event)), event.altKey));
      }}
    >
      <svg width={size.width} height={size.height} aria-hidden>
        <Ground camera={camera} size={size} />
        {slots.map((slot, index) => (
          <SlotMark
            key={index}
            {...{ slot, index, camera }}
            color={roleColor(pattern.document.roles, slot.role)}
            selected={selected.includes(slot)}
            lit={litBy.length > 0 ? litBy.some((id) => slot.origin.nodes.includes(id)) : undefined}
          />
        ))}
        {first && <TurnHandle slot={first} index={slots.indexOf(first)} camera={camera} />}
        {held?.gesture.boxes && held.to && (
          <path className="slot-box" d={`M${held.from.x} ${held.from.y}H${held.to.x}V${held.to.y}H${held.from.x}Z`} />
        )}
      </svg>
    </div>
  );
}
