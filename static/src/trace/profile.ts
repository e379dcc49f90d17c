/** The depth of the stack over a whole run, in a fixed amount of memory. */

const BUCKETS = 4096;

export class DepthProfile {
  deepest = 0;
  private steps = 0;
  private stepsABucket = 1;
  private readonly buckets = new Int32Array(BUCKETS);

  add(depth: number): void {
    const { buckets } = this;
    if (this.steps === BUCKETS * this.stepsABucket) {
      for (let half = 0; half < BUCKETS / 2; half++) {
        buckets[half] = Math.max(buckets[2 * half] ?? 0, buckets[2 * half + 1] ?? 0);
      }
      buckets.fill(0, BUCKETS / 2);
      this.stepsABucket *= 2;
    }
    const bucket = Math.floor(this.steps++ / this.stepsABucket);
    if (depth > (buckets[bucket] ?? 0)) buckets[bucket] = depth;
    if (depth > this.deepest) this.deepest = depth;
  }

  /** The greatest depth among the events from `first` up to `end`, to the nearest bucket. */
  deepestIn(first: number, end: number): number {
    let deepest = 0;
    const bucketOf = (index: number) => Math.floor(index / this.stepsABucket);
    for (let bucket = bucketOf(first); bucket <= bucketOf(Math.max(first, end - 1)); bucket++) {
      deepest = Math.max(deepest, this.buckets[bucket] ?? 0);
    }
    return deepest;
  }
}
