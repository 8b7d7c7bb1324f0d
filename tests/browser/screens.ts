/** Marks the jobs of a designer's first day, which must work on every one of the screens. */
export const FIRST_DAY = { tag: "@first-day" };

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** All tests run on the first. */
export const SCREENS = SIZES.flatMap((viewport) =>
  (["light", "dark"] as const).map((colorScheme) => ({
    name: `${viewport.width}-${colorScheme}`,
    use: { viewport, colorScheme },
  })),
);
