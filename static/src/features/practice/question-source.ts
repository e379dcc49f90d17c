/** Where a quiz gets its questions. */

import { askServer } from "../../base/http";
import type { Site } from "../../base/site";
import type { Question } from "./question";

export interface QuestionRequest {
  step: number;
  /** The kinds of the questions so far, the oldest first. */
  asked: string[];
}

export interface QuestionSource {
  /** The next telling question about the present run, or null if there is none. */
  next(request: QuestionRequest, isWanted: () => boolean): Promise<Question | null>;
}

/** For a built-in solver, which the server runs again from the fields that `run` gives. */
export function serverQuestions(site: Site, run: () => object): QuestionSource {
  return {
    async next({ step, asked }, isWanted) {
      const fields = { ...run(), step, asked: asked.join(" ") };
      type Reply = { question: Question | null };
      return (await askServer<Reply>(site, "teach/question", fields, isWanted)).question;
    },
  };
}
