/** What a student's two pages share: their config, their addresses, and how they stay current. */

import { find, setAttribute, setHidden, setText, storage } from "../../../base/dom";
import { downloadAs } from "../../../base/download";
import { type Config, siteOf } from "../../../session/config";
import { StudentApi } from "../api";
import type { Assignment } from "../types";
import { Homework } from "./homework";
import { Outbox } from "./outbox";
import { Records } from "./records";
import type { Notice } from "./wording";
import type { StudentWork } from "./work";

/** webapp/homework/student_pages.py writes it. */
export interface StudentConfig extends Config {
  /** Null under /homework/open. */
  code: string | null;
  /** Null there too, and if the server refused the code. */
  assignment: Assignment | null;
  /** Of each built-in exercise. */
  titles: Record<string, string>;
}

export class StudentPage {
  readonly records = new Records(storage("localStorage"), storage("sessionStorage"));
  readonly outbox: Outbox;

  constructor(
    readonly config: StudentConfig,
    changed: () => void,
  ) {
    this.outbox = new Outbox(this.records, (code) => this.api(code), changed);
    const catchUp = ({ type }: Event) => {
      changed();
      // Each key pressed in another tab is a storage event, and must not cut the outbox's pause short.
      if (type !== "storage" || !this.outbox.delay) void this.outbox.send();
    };
    // Another tab may close before it has sent an attempt, and Back may bring this page out of a cache.
    for (const type of ["storage", "pageshow", "online", "focus"]) addEventListener(type, catchUp);
  }

  /** While the server is down no other page will open, so this one is the only way to the work file. */
  askBeforeClosing(present: () => StudentWork | null): void {
    addEventListener("beforeunload", (event) => {
      const work = present();
      if (!work || work.isSafeElsewhere || work.isInFile) return;
      const isStranded = this.outbox.delay?.code === "unreachable" && work.waiting.length > 0;
      if (isStranded || this.records.lifetime === "page") event.preventDefault();
    });
  }

  api(code: string): StudentApi {
    return new StudentApi(siteOf(this.config), code);
  }

  /** The assignment that the address names, by its code or by its id after the `#`. */
  named(): Homework | null {
    const { code, assignment } = this.config;
    if (code && assignment) return new Homework(this.records, assignment, code).keep();
    if (code) return Homework.kept(this.records, code);
    const id = new URLSearchParams(location.hash.slice(1)).get("id");
    return Homework.opened(this.records).find((each) => each.assignment.id === id) ?? null;
  }

  /** Of the list, or of one exercise. What follows the `#` never reaches the server. */
  address(homework: Homework | null, exercise?: string): string {
    const path = ["homework", this.config.code ?? "open", exercise].filter(Boolean).join("/");
    const address = new URL(path, siteOf(this.config).site);
    address.search = location.search;
    if (homework && !homework.code) address.hash = `id=${homework.assignment.id}`;
    return address.href;
  }

  /** Null for a built-in exercise that this site lacks. */
  titleOf(exercise: Assignment["exercises"][number]): string | null {
    if (typeof exercise !== "string") return exercise.title;
    return new Map(Object.entries(this.config.titles)).get(exercise) ?? null;
  }
}

export function saveWorkFile(homework: Homework): void {
  const work = homework.present;
  if (!work) return;
  const file = homework.fileOf(work);
  downloadAs(file.name, file);
  work.markSaved();
}

/** Into the `notice` macro of templates/homework/student_parts.html. */
export function drawNotice(box: HTMLElement, notice: Notice | null): void {
  setHidden(box, !notice);
  setAttribute(box, "data-tone", notice?.tone ?? "plain");
  setText(find("p", box), notice?.text ?? "");
  setHidden(find("button", box), !notice?.offersFile);
}
