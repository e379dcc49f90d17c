import type { Kind } from "../kind";
import { VALUE } from "./value";

/** Of kinds that are equally due at one moment, the earliest here is asked. */
export const KINDS: readonly Kind[] = [VALUE];
