/** Questions are about a run's first steps, and their answers are this near. As in Python. */
export const MAX_QUESTION_STEPS = 1_000_000;
export const LOOKAHEAD = 60_000;
