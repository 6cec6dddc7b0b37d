import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's state as four 32-bit words, so that it can be saved with the rest of a game. */
export type Stream = number[];

/** A stream that depends only on the seed and its name, so that drawing from one never shifts another. */
export function openStream(seed: number, ...name: (string | number)[]): Stream {
  const digest = new DataView(sha256(utf8ToBytes(JSON.stringify([seed, ...name]))).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

/** The stream's next number, from 0 up to but not including 1. */
export function nextUniform(stream: Stream): number {
  const generator = xoroshiro128plusFromState(stream);
  const value = uniformFloat64(generator);
  const words = generator.getState();
  for (let word = 0; word < 4; word++) stream[word] = words[word];
  return value;
}
