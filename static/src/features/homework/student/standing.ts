/** How a student stands on each exercise, from this browser's attempts and the server's last word. */

import type { Language } from "../../../trace/draft";
import type { Progress, ProgressKeeper } from "../../exercises/progress";
import type { Records } from "./records";
import type { StudentWork } from "./work";

export interface Standing {
  /** "refuted" is a pass that failed when the teacher's browser ran it. */
  result: "none" | "begun" | "failed" | "passed" | "refuted";
  /** Of the attempts so far. Null if there is none, or no server to hand in to. */
  handIn: "stored" | "waiting" | "refused" | "removed" | null;
  refusal?: string;
  hasUnchecked: boolean;
  tries: number;
}

/** Reads the work once, for any number of exercises. */
export function standingsOf(work: StudentWork): (exercise: string) => Standing {
  const { attempts, unchecked, student } = work;
  const membership = student?.membership;
  return (exercise) => {
    const own = attempts.filter((attempt) => attempt.exercise === exercise);
    const known = membership?.progress[exercise];
    const tries = Math.max(own.length, known?.tries ?? 0);
    const hasUnchecked = unchecked.some((draft) => draft.exercise === exercise);
    const hasNewPass = own.some(({ id, passed }) => passed && !membership?.counted.includes(id));
    const last = own.at(-1);

    const result = (): Standing["result"] => {
      if (hasNewPass || known?.status === "reported" || known?.status === "confirmed")
        return "passed";
      if (known?.status === "refuted") return "refuted";
      return tries > 0 ? "failed" : hasUnchecked ? "begun" : "none";
    };
    const handIn = (): Standing["handIn"] => {
      if (!membership || tries === 0) return null;
      if (membership.isRemoved) return "removed";
      if (own.some(({ state }) => state === "waiting")) return "waiting";
      return refused ? "refused" : "stored";
    };
    // A refused pass matters for as long as the server has no other.
    const isPassStored =
      ["reported", "confirmed"].includes(known?.status ?? "") ||
      own.some(({ passed, state }) => passed && state === "stored");
    const refused = own.find(
      (each) => each.state === "refused" && (each === last || (each.passed && !isPassStored)),
    );
    return { result: result(), handIn: handIn(), refusal: refused?.refusal, hasUnchecked, tries };
  };
}

/** Gives an exercise's page a student's homework. Tries and passes follow from the attempts. */
export class HomeworkProgress implements ProgressKeeper {
  constructor(
    private readonly records: Records,
    private readonly work: StudentWork,
    private readonly changed: () => void,
  ) {}

  get hasUnkept(): boolean {
    return this.records.lifetime === "page";
  }

  read(exercise: string): Progress {
    const { result, tries } = standingsOf(this.work)(exercise);
    const drafts = this.work.drafts.filter((draft) => draft.exercise === exercise);
    const code = Object.fromEntries(drafts.map(({ language, source }) => [language, source]));
    return { passed: result === "passed", tries, hints: this.work.hintsSeen(exercise), code };
  }

  change(exercise: string, changes: (before: Progress) => Partial<Progress>): Progress {
    const before = this.read(exercise);
    const after = { ...before, ...changes(before) };
    if (after.hints !== before.hints) this.work.keepHintsSeen(exercise, after.hints);
    for (const [language, source] of Object.entries(after.code) as [Language, string?][]) {
      if (source === undefined) this.work.dropDraft(exercise, language);
      else if (source !== before.code[language])
        this.work.keepDraft({ exercise, language, source, at: Date.now() });
    }
    this.changed();
    return after;
  }
}
