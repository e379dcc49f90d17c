import type { Kind } from "../kind";
import { ARRAY } from "./array";
import { NEXT_CELL, OPENS } from "./cells";
import { ENDING } from "./ending";
import { NEXT_CALL } from "./next-call";
import { NEXT_OUTPUT } from "./next-output";
import { RESUME_LINE, RETURN_TO, VARIABLES } from "./returns";
import { VALUE } from "./value";
import { BASE_CASE, CALL_COUNT } from "./whole-recursion";

/** Of kinds that are equally due at one moment, the earliest here is asked. */
export const KINDS: readonly Kind[] = [
  ENDING,
  VALUE,
  OPENS,
  ARRAY,
  BASE_CASE,
  CALL_COUNT,
  NEXT_OUTPUT,
  NEXT_CELL,
  NEXT_CALL,
  RETURN_TO,
  RESUME_LINE,
  VARIABLES,
];
