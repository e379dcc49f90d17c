/** Chooses which places of something long are drawn. */

/** Stands in a window for a stretch that is left out. */
export const GAP = -1;

/**
 * At most `capacity` places and gaps, in order. The first foci matter most.
 * Places come in fixed blocks, so that a focus can move a little and leave the picture still.
 */
export function windowOf(length: number, foci: readonly number[], capacity: number): number[] {
  const room = Math.max(3, Math.floor(capacity));
  if (length <= room) return Array.from({ length }, (_, place) => place);
  const size = room >= 24 ? 4 : room >= 12 ? 2 : 1;
  const lastBlock = Math.floor((length - 1) / size);
  const inside = foci.filter((place) => place >= 0 && place <= length).slice(0, 32);
  const centres = [
    ...new Set(inside.map((place) => Math.min(lastBlock, Math.floor(place / size)))),
  ];
  const blocks = new Set<number>();
  let slots: number[] = [];
  const take = (block: number) => {
    if (block < 0 || block > lastBlock || blocks.has(block)) return;
    const more = slotsOf([...blocks, block], size, length);
    if (more.length > room) return;
    blocks.add(block);
    slots = more;
  };
  for (const block of [...centres, 0, lastBlock]) take(block);
  const [centre = 0] = centres;
  for (let distance = 1; distance < room && slots.length + size <= room + 1; distance++) {
    take(centre + distance);
    take(centre - distance);
  }
  return slots;
}

function slotsOf(blocks: number[], size: number, length: number): number[] {
  const slots = [];
  let next = 0;
  for (const block of blocks.sort((a, b) => a - b)) {
    if (block * size > next) slots.push(GAP);
    for (next = block * size; next < Math.min(length, (block + 1) * size); next++) slots.push(next);
  }
  if (next < length) slots.push(GAP);
  return slots;
}

/** The slot that shows a place, or the gap that hides it. Past the end, it is the slot after the last. */
export function slotOf(slots: readonly number[], place: number): number {
  const after = slots.findIndex((shown) => shown >= place);
  if (slots[after] === place) return after;
  const next = after < 0 ? slots.length : after;
  return slots[next - 1] === GAP ? next - 1 : next;
}
