/** Compact storage for many short lists of 32-bit words. */

const CHUNK_BITS = 12;
const IN_CHUNK = (1 << CHUNK_BITS) - 1;

export class WordLists {
  private readonly chunks: Int32Array[] = [];
  private length = 0;

  /** Returns the list's address. */
  add(words: readonly number[]): number {
    const address = this.length;
    this.push(words.length);
    for (const word of words) this.push(word);
    return address;
  }

  size(address: number): number {
    return this.word(address);
  }

  at(address: number, place: number): number {
    return this.word(address + 1 + place);
  }

  read(address: number, first = 0): number[] {
    const words = [];
    const size = this.size(address);
    for (let place = first; place < size; place++) words.push(this.at(address, place));
    return words;
  }

  private push(word: number): void {
    if ((this.length & IN_CHUNK) === 0) this.chunks.push(new Int32Array(1 << CHUNK_BITS));
    const chunk = this.chunks[this.length >> CHUNK_BITS];
    if (chunk) chunk[this.length++ & IN_CHUNK] = word;
  }

  private word(address: number): number {
    return this.chunks[address >> CHUNK_BITS]?.[address & IN_CHUNK] ?? 0;
  }
}

/** How many of some ascending numbers are below a bound. */
export function countBelow(ascending: readonly number[], bound: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? bound) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds an event's index to the ascending list that is kept under a key. */
export function addToHistory<Key>(histories: Map<Key, number[]>, key: Key, index: number): void {
  const history = histories.get(key);
  if (history) history.push(index);
  else histories.set(key, [index]);
}
