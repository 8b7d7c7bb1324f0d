import { clamp } from "@rehearse/bt-core";
import { rasteriseSign } from "../art/shapes.ts";
import { type DamageNumber, NUMBER_TICKS, risen } from "../run/damage-numbers.ts";
import { uncrowded } from "../space/crowding.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

const COLORS: Readonly<Record<DamageNumber["tone"], string>> = {
  dealt: "#fff0b3",
  suffered: "#ff6b7a",
  healed: "#8ff0a4",
};

/** In CSS pixels. */
const LEAST_HEIGHT = 10;
const MOST_HEIGHT = 96;

const POP_TICKS = 6;
const FADE_TICKS = 14;

export function drawDamageNumbers(sight: Sight, numbers: readonly DamageNumber[]): void {
  const { painter, scale, density, now } = sight;
  const seen = numbers
    .map((number) => risen(number, now))
    .filter((number) => isInSight(sight, number, number.width))
    .map((number) => {
      const enlargement = Math.max(1, (LEAST_HEIGHT * density) / (number.height * scale));
      return { ...number, enlargement, width: number.width * enlargement, height: number.height * enlargement };
    });
  for (const number of uncrowded(seen)) {
    const { text, tone, tick } = number;
    const age = Math.max(0, now - tick);
    const height = Math.round(Math.min(number.height * scale, MOST_HEIGHT * density));
    const baked = painter.texture(`sign ${height} ${COLORS[tone]} ${text}`, () =>
      rasteriseSign(text, COLORS[tone], height),
    );
    const size = baked.texture.get(0);
    const pop = 1 + 0.4 * Math.max(0, 1 - age / POP_TICKS) ** 2;
    const alpha = clamp((NUMBER_TICKS - age) / FADE_TICKS, 0, 1);
    painter.stamp(baked, { ...pixelOf(sight, number), width: size.width * pop, height: size.height * pop, alpha });
  }
}
