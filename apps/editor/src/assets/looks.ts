import {
  type Field,
  fillFields,
  isObject,
  type Json,
  type JsonObject,
  literalFault,
  objectOr,
  own,
  type Size,
} from "@rehearse/bt-core";
import { LOOK_FIELDS, type Look } from "@rehearse/gameplay";

export type Grid = Look["sheet"];

/** Whether the field has the parts of a look, whichever kind of document it stands in. */
export function isLook(field: Field): boolean {
  const parts = field.kind === "record" ? field.fields : {};
  return (["image", "pivot", "sheet", "clips"] as const).every((name) => parts[name]?.kind === LOOK_FIELDS[name].kind);
}

/** The value without whatever is wrong in it. */
function sound(field: Field | undefined, value: Json | undefined): Json | undefined {
  if (!field || value === undefined || literalFault(field, value)) return undefined;
  if (!isObject(value)) return value;
  const inner = (name: string): Field | undefined =>
    field.kind === "record" ? own(field.fields, name) : field.kind === "map" ? field.item : undefined;
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, sound(inner(name), entry)]));
}

/** A look that can be drawn, however wrong its file is. */
export function readLook(stored: Json | undefined): Look {
  return fillFields(LOOK_FIELDS, objectOr(sound({ kind: "record", fields: LOOK_FIELDS }, stored)));
}

/** A picture that is a whole number of squares wide is most likely a strip of frames. */
export function guessGrid({ width, height }: Size): Grid {
  const squares = width / height;
  const columns = Math.round(squares);
  return {
    columns: columns > 1 && columns <= 32 && Math.abs(squares - columns) < 0.02 * columns ? columns : 1,
    rows: 1,
  };
}

/**
 * An actor's own look once it shows another image. `held` is the look with all that it inherits, whose sheet and clips
 * were cut for the old image and must not reach past the new one.
 */
export function withImage(stored: Json | undefined, held: Look, image: string, grid: Grid): JsonObject {
  const last = grid.columns * grid.rows - 1;
  const clips = objectOr(objectOr(stored).clips);
  const beyond = Object.entries(held.clips).filter(([, { from, to }]) => Math.max(from, to) > last);
  const cut: [string, Json][] = beyond.map(([name, { from, fps, loop }]) => [
    name,
    { from: from > last ? 0 : from, to: last, fps, ...(!loop && { loop }) },
  ]);
  if (last > 0 && Object.keys(held.clips).length === 0) cut.push(["idle", { from: 0, to: last }]);
  const regrid = held.sheet.columns !== grid.columns || held.sheet.rows !== grid.rows;
  return {
    ...objectOr(stored),
    image,
    // The colour of a plain shape would tint the art that takes its place.
    ...(!held.image && { color: undefined }),
    ...(regrid && { sheet: grid }),
    ...(cut.length > 0 && { clips: { ...clips, ...Object.fromEntries(cut) } }),
  };
}
