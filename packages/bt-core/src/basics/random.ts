function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** The first state of one of a seed's independent streams. */
export function seedStream(seed: number, stream: number): number {
  return scramble(scramble(seed + 0x9e3779b9) + stream);
}

/** The next number in [0, 1) of the stream whose state is `states[index]`: a SplitMix generator of 32 bits. */
export function nextRandom(states: Uint32Array, index: number): number {
  const state = ((states[index] as number) + 0x9e3779b9) >>> 0;
  states[index] = state;
  return scramble(state) / 0x1_0000_0000;
}
