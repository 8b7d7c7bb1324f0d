import { expect, test } from "vitest";
import { uncrowded } from "./crowding.ts";

const words = (x, y, enlargement) => ({ x, y, width: 100, height: 10, enlargement });

test("fine print gives way to the title that it would cover, and stays where there is room", () => {
  const [caption, title, below, beside] = [words(0, 9, 3), words(0, 0, 2), words(0, 10, 3), words(100, 0, 3)];
  expect(uncrowded([caption, title, below, beside])).toEqual([title, below, beside]);
});

test("signs at their own size overlap as the designer placed them", () => {
  expect(uncrowded([words(0, 0, 1), words(1, 1, 1)])).toHaveLength(2);
});
