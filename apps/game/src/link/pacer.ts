// The game and the editor share one thread, and without a GPU each picture of the game holds it up for milliseconds.

/** A frame that is longer has missed the screen's beat. */
const LATE_SECONDS = 0.02;
const MOST_SKIPPED = 3;

/**
 * Gives the function that says whether to draw a frame that comes `seconds` after the last. While frames are late, the
 * picture gives way to a drag in the editor. The world and the live status go on as ever.
 */
export function createPacer(): (seconds: number, editorDrags: boolean) => boolean {
  let skipped = 0;
  return (seconds, editorDrags) => {
    skipped = editorDrags && seconds > LATE_SECONDS && skipped < MOST_SKIPPED ? skipped + 1 : 0;
    return skipped === 0;
  };
}
