import { expect, it } from "vitest";
import { guessGrid, readLook, withImage } from "./looks.ts";

it("takes a row of squares for a strip of frames, and anything else for one picture", () => {
  const columns = (width, height) => guessGrid({ width, height }).columns;
  expect([columns(384, 64), columns(300, 43), columns(64, 64), columns(160, 100), columns(32, 96)]).toEqual([
    6, 7, 1, 1, 1,
  ]);
});

it("reads a look whose values are wrong as if they were left out", () => {
  const look = readLook({
    scale: "big",
    pivot: 3,
    sheet: { columns: 0, rows: 2 },
    clips: { idle: { fps: 0 }, hit: 4 },
  });
  expect(look).toMatchObject({ scale: 1, pivot: { x: 0.5, y: 0.5 }, sheet: { columns: 1, rows: 2 } });
  expect(look.clips.idle.fps).toBe(8);
});

it("cuts an inherited sheet and its clips down to a new image, and keeps the rest of the look", () => {
  const held = readLook({ sheet: { columns: 6 }, clips: { idle: { to: 1 }, move: { from: 2, to: 5, fps: 10 } } });
  expect(withImage({ scale: 2 }, held, "new.png", { columns: 2, rows: 1 })).toEqual({
    scale: 2,
    image: "new.png",
    sheet: { columns: 2, rows: 1 },
    clips: { move: { from: 0, to: 1, fps: 10 } },
  });
  expect(withImage(undefined, held, "new.png", { columns: 6, rows: 1 })).toEqual({ image: "new.png" });
});

it("drops the colour of a plain shape that gets an image, and keeps the tint of one that had an image", () => {
  const dressed = (stored) => withImage(stored, readLook(stored), "new.png", { columns: 1, rows: 1 });
  expect(dressed({ color: "#ff0000" })).toEqual({ image: "new.png" });
  expect(dressed({ color: "#ff0000", image: "old.png" })).toEqual({ color: "#ff0000", image: "new.png" });
});
