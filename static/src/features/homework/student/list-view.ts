/** An assignment's exercises with their state, and where the student's work is. */

import { find, findAll, make, setHidden, setText } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { nameOf } from "../formats/assignment";
import type { Homework } from "./homework";
import { drawNotice, type StudentPage } from "./page";
import { type Standing, standingsOf } from "./standing";
import { deletedNotice, handInText, leavingText, listNotice, resultText } from "./wording";
import type { StudentWork } from "./work";

export function drawList(
  page: StudentPage,
  homework: Homework,
  work: StudentWork,
  isDeleted: boolean,
): void {
  const { exercises } = homework.assignment;
  const standingOf = standingsOf(work);
  const rows = exercises.map((each) => ({
    title: page.titleOf(each),
    name: nameOf(each),
    standing: standingOf(nameOf(each)),
  }));
  const isPassed = ({ standing }: (typeof rows)[number]) => standing.result === "passed";
  const next = rows.find((row) => row.title && !isPassed(row));
  const items = rows.map((row, index) => {
    const href = row.title && !isDeleted ? page.address(homework, row.name) : null;
    const item = itemOf(index + 1, row.title ?? row.name, href, row.title ? row.standing : null);
    item.dataset.state = isPassed(row) ? "finished" : row === next && href ? "next" : "";
    return item;
  });
  replaceChanged(find(".assigned"), items);

  const { name = "", membership } = work.student ?? {};
  const passed = rows.filter(isPassed).length;
  setText(find(".assignment .student-name"), name);
  setText(find(".passed-count"), t("{passed} of {count} passed", { passed, count: rows.length }));
  const standings = rows.map(({ standing }) => standing);
  const notice = isDeleted ? deletedNotice() : listNotice(work, standings, page.outbox);
  drawNotice(find(".hand-in-notice"), notice);

  const rejoining = find<HTMLFormElement>(".rejoining");
  const mayRejoin = Boolean(membership?.isRemoved) && !isDeleted;
  if (mayRejoin && rejoining.hidden) find<HTMLInputElement>("input", rejoining).value = name;
  setHidden(rejoining, !mayRejoin);

  const code = work.token && !isDeleted ? (membership?.personalCode ?? "") : "";
  for (const box of [find(".personal-code"), find(".leaving-code")]) {
    setHidden(box, !code);
    setText(find("code", box), code.replace(/^.{4}/, "$& "));
  }
  setText(find("#leaving-text"), leavingText(work));
  setHidden(find("#leaving [data-saves-work]"), work.isEmpty || (work.isSafeElsewhere && !!code));
}

/** Leaves nothing of a student in the page, not even out of sight. */
export function clearList(): void {
  find<HTMLDialogElement>("#leaving").close();
  setHidden(find(".rejoining"), true);
  find<HTMLFormElement>(".rejoining").reset();
  const own = ".assigned, .student-name, .personal-code code, .leaving-code code";
  for (const each of findAll(own)) each.replaceChildren();
}

/** With no standing, the exercise is one that this site lacks. */
function itemOf(
  number: number,
  title: string,
  href: string | null,
  standing: Standing | null,
): HTMLElement {
  const ordinal = make("span", "ordinal", String(number));
  ordinal.setAttribute("aria-hidden", "true");
  const result = make(
    "span",
    "result",
    standing ? resultText(standing) : t("This site is too old to have this exercise."),
  );
  const handIn = make("span", "hand-in", standing ? handInText(standing) : "");
  result.dataset.result = standing?.result ?? "none";
  handIn.dataset.handIn = standing?.handIn ?? "";
  const card = make(href ? "a" : "div", "", ordinal, make("h2", "", title));
  if (result.textContent) card.append(make("p", "", result, " ", handIn));
  if (href) card.setAttribute("href", href);
  return make("li", "", card);
}

/** A link that is replaced loses the focus, and a click that has begun on it. */
function replaceChanged(list: HTMLElement, items: HTMLElement[]): void {
  if (list.children.length !== items.length) list.replaceChildren(...items);
  items.forEach((item, index) => {
    const old = list.children[index];
    if (!old?.isEqualNode(item)) old?.replaceWith(item);
  });
}
