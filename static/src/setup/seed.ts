const SHORT_SEEDS = 100_000;

/** A seed that is short enough to read out to a class. */
export const randomSeed = (): string => String(Math.floor(Math.random() * SHORT_SEEDS));
