/** What beginners believe about recursion. A test holds the first six to solvers/questions/misconceptions.py. */

import type { Panel } from "../../session/ui";
import { type Message, translatable } from "./message";
import type { Misconception } from "./question";

export type Belief = Misconception<Message>;

const named = (name: string, belief: Message, truth: Message, view: Panel = "stack"): Belief => ({
  name,
  belief,
  truth,
  view,
});

export const LOOP = named(
  "loop",
  translatable("Recursion is a loop that jumps back to the top."),
  translatable("A call is a new frame. The old one waits at its own line, and goes on there."),
  "code",
);
export const SHARED = named(
  "shared-variables",
  translatable("All calls share one set of variables."),
  translatable("Each frame on the stack keeps its own variables and its own line."),
);
export const UNWINDS = named(
  "unwinds-all",
  translatable("One return unwinds every call."),
  translatable("A return takes just one frame off the stack. The rest still wait."),
);
export const NOTHING_AFTER = named(
  "nothing-after",
  translatable("The code after a recursive call never runs."),
  translatable("The caller only waits. When its call returns, its next lines run."),
  "code",
);
export const ALWAYS_ENDS = named(
  "always-reached",
  translatable("The base case is always reached."),
  translatable("It is reached only if some call gets there. Watch where the frames go."),
);
export const TRAVELS = named(
  "result-travels",
  translatable("A result travels up without being returned."),
  translatable("A caller gets only what a return hands it, and nothing from deeper calls."),
);

export const ARGUMENT_IS_VALUE = named(
  "argument-is-value",
  translatable("A call stands for its argument."),
  translatable("A call runs the whole function, and stands for what that returns."),
);
export const NO_WAITING = named(
  "no-waiting",
  translatable("A caller goes on without waiting for the call that it makes."),
  translatable("The caller stops at the call, and goes on only once that has returned."),
);
export const FIRST_CALL_ENDS = named(
  "first-call-ends",
  translatable("A call is over once the first call that it makes has returned."),
  translatable("It goes on from there, and makes its other calls too."),
  "code",
);
export const LAST_CALL_ENDS = named(
  "last-call-ends",
  translatable("Once its recursive calls have returned, a call has nothing left to do."),
  translatable("The lines after those calls are still to run."),
  "code",
);
export const PASSES_ON = named(
  "passes-on",
  translatable("A call returns whatever its inner call returned."),
  translatable("That value only fills a place in the work that waited, which is still to be done."),
);
export const SETTLED_EARLY = named(
  "settled-early",
  translatable("A call's answer is settled before its inner calls have returned."),
  translatable("It waits for them first. Its answer comes from the return that it then reaches."),
);
export const AFTER_FIRST = named(
  "after-first",
  translatable("The work after a call happens before it."),
  translatable("The lines after a call wait until it, and every call under it, has returned."),
  "code",
);
export const ONLY_BASE_RETURNS = named(
  "only-base-returns",
  translatable("Only the base case returns a value."),
  translatable("Each call hands its own caller a value, with its own return."),
);
export const BASE_IS_NO_CALL = named(
  "base-is-no-call",
  translatable("The base case is not a call."),
  translatable("It is called like any other, and has a frame. Only then is its test made."),
);
export const BASE_GOES_ON = named(
  "base-goes-on",
  translatable("The base case makes one more call before the recursion stops."),
  translatable("In the base case, the line with the recursive call is never reached."),
  "code",
);
export const BASE_FIRST = named(
  "base-first",
  translatable("The base case runs first, and the other calls after it."),
  translatable("Calls begin from the outside in. It is the returns that begin at the base case."),
);
export const FIRST_IS_BASE = named(
  "first-is-base",
  translatable("The base case is the call that the recursion starts from."),
  translatable("The base case is where it stops: a call that needs no further one."),
  "code",
);
export const SIDE_BY_SIDE = named(
  "side-by-side",
  translatable("The second call runs before the first has finished."),
  translatable("The first call, and every call under it, returns before the second begins."),
);
export const EQUAL_ONCE = named(
  "equal-calls-once",
  translatable("Equal calls are made only once."),
  translatable("A call is made each time that the code reaches it, even if it was made before."),
);
export const ONE_LEVEL = named(
  "one-level",
  translatable("Only the first call makes further calls."),
  translatable("Every call runs the same code, so it makes calls too, unless it is a base case."),
);
export const CALLERS_VALUES = named(
  "callers-values",
  translatable("A call works with its caller's values."),
  translatable("A call has its own parameters, which are set from its arguments."),
);
export const GETS_A_COPY = named(
  "gets-a-copy",
  translatable("A call gets its own copy of a list or an array."),
  translatable("Caller and call share the same one, so each sees the other's changes."),
);
export const RETURN_UNDOES = named(
  "return-undoes",
  translatable("A return undoes what the call changed."),
  translatable("A return drops only the call's frame. Changes to shared data stay."),
);
export const ENDLESS_STACK = named(
  "endless-stack",
  translatable("Calls can go on for ever, as a loop can."),
  translatable("Each waiting call keeps a frame, and the stack has room for only so many."),
);
