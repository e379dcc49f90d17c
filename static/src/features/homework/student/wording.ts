/** What a student is told about where their work is. */

import { joinSentences, t } from "../../../base/i18n";
import type { Outbox } from "./outbox";
import type { Records } from "./records";
import type { Standing } from "./standing";
import type { StudentWork } from "./work";

export interface Notice {
  tone: "plain" | "good" | "warning";
  text: string;
  offersFile?: boolean;
}

export const resultText = ({ result }: Standing): string =>
  ({
    none: "",
    begun: t("Begun"),
    failed: t("Not passed yet"),
    passed: t("✓ Passed"),
    refuted: t("Failed when your teacher ran it"),
  })[result];

export function handInText({ handIn }: Standing): string {
  if (!handIn) return "";
  if (handIn === "stored") return t("Handed in");
  return handIn === "waiting" ? t("Not handed in yet") : t("Not handed in");
}

/** For one exercise, under its editor. */
export function exerciseNotice(work: StudentWork, standing: Standing, outbox: Outbox): Notice {
  const membership = work.student?.membership;
  if (!membership) {
    if (standing.tries === 0) return plain(t("Your work stays in this browser until you save it."));
    return fileNotice(work);
  }
  if (membership.isRemoved) return warning(t("Not handed in."), removedText());
  if (standing.handIn === "waiting") return waitingNotice(outbox);
  if (standing.handIn === "refused") return warning(t("Not handed in."), standing.refusal);
  if (!standing.handIn) return plain(t("Each Check is handed in."));
  if (standing.hasUnchecked) return plain(t("Press Check to hand in your changes."));
  return { tone: "good", text: t("✓ Handed in") };
}

/** For the whole assignment, above its exercises. */
export function listNotice(work: StudentWork, standings: Standing[], outbox: Outbox): Notice {
  const membership = work.student?.membership;
  const has = (state: Standing["handIn"]) => standings.find(({ handIn }) => handIn === state);
  if (!membership) return fileNotice(work);
  if (membership.isRemoved) return warning(removedText(), t("Your work is still in this browser."));
  if (has("waiting")) return waitingNotice(outbox);
  if (has("refused")) return warning(t("Some work was not handed in."), has("refused")?.refusal);
  if (!has("stored")) return plain(t("Each Check is handed in."));
  return { tone: "good", text: t("✓ Everything that you have checked is handed in.") };
}

export const deletedNotice = (): Notice =>
  warning(t("Your teacher has deleted this assignment."), t("Your work is still in this browser."));

/** Null while the browser keeps everything. */
export function storageNotice({ lifetime }: Records): Notice | null {
  if (lifetime === "browser") return null;
  return warning(
    t("This browser's storage is full or turned off."),
    lifetime === "tab"
      ? t("Save your work file before you close this tab.")
      : t("Save your work file before you leave this page."),
  );
}

/** What "Not you?" is about to do. */
export function leavingText(work: StudentWork): string {
  if (work.isEmpty) return t("This browser will forget you.");
  if (work.token) {
    return work.isSafeElsewhere
      ? t("Your work is handed in, and will be taken off this browser.")
      : t(
          "Some of your work is only in this browser. It stays here, hidden, and what you have checked is still sent.",
        );
  }
  return work.isSafeElsewhere
    ? t("Your work will be taken off this browser. Make sure that you have your work file.")
    : t("Your work stays in this browser, hidden, until your name is typed here again.");
}

function fileNotice(work: StudentWork): Notice {
  if (work.isEmpty)
    return plain(t("When you have finished, save your work file and send it to your teacher."));
  return work.isSafeElsewhere
    ? { tone: "good", text: t("Your work file has all your work. Send it to your teacher.") }
    : {
        ...plain(t("Not handed in yet. Save your work file and send it to your teacher.")),
        offersFile: true,
      };
}

function waitingNotice({ delay }: Outbox): Notice {
  if (!delay) return plain(t("Handing in…"));
  return warning(
    t("Not handed in yet."),
    delay.code === "unreachable" ? t("The server cannot be reached.") : delay.message,
    t("This page keeps trying. Or send your teacher your work file."),
  );
}

const removedText = (): string =>
  t("Your teacher has removed you from this assignment, or deleted it.");

const plain = (text: string): Notice => ({ tone: "plain", text });

const warning = (...sentences: (string | undefined)[]): Notice => ({
  tone: "warning",
  text: joinSentences(sentences),
  offersFile: true,
});
