/** The view in which a teacher puts an assignment together, and sets it. */

import { find, make, onFileChosen, setAttribute, setHidden, setText } from "../../../base/dom";
import { quoted, RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { randomId } from "../../../base/random-id";
import { confirm } from "../../classroom/confirm";
import type { TeacherApi } from "../api";
import { readExerciseFile, type SolvedExercise } from "../formats/exercise-file";
import { MAX_EXERCISES } from "../types";
import type { Outline } from "./config";
import { draftOfSolved, type ExerciseDraft, isBlank } from "./exercise-draft";
import type { AssignmentDraft, KeptWork } from "./kept";
import { Picker, WRITTEN } from "./picker";
import { reporting } from "./problems";
import type { RosterDialog } from "./roster-dialog";

export class NewAssignment {
  private readonly view = find("#new-view");
  private readonly title = find<HTMLInputElement>("[name=title]", this.view);
  private readonly alert = find("form .problem", this.view);
  private readonly picker: Picker;
  private isSetting = false;

  constructor(
    private readonly weeks: Outline[][],
    private readonly api: TeacherApi,
    private readonly kept: KeptWork,
    rosterDialog: RosterDialog,
  ) {
    this.picker = new Picker(weeks, {
      picked: (name, isPicked) => this.pick(name, isPicked),
      edit: (name) => void this.edit(name),
      remove: (name) => void this.remove(name),
    });
    const day = { day: "numeric", month: "long" } as const;
    const date = new Date().toLocaleDateString(document.documentElement.lang, day);
    this.title.placeholder = t("Homework, {date}", { date });
    this.title.addEventListener("input", () => this.change({ id: null, title: this.title.value }));
    onFileChosen(find<HTMLInputElement>("[type=file]", this.view), (file) => this.openFile(file));
    find("[data-opens-roster]", this.view).addEventListener("click", () =>
      rosterDialog.open(kept.assignment.get().roster, {
        changed: (roster) => this.change({ roster }),
      }),
    );
    find("form", this.view).addEventListener("submit", (event) => {
      event.preventDefault();
      void this.submit();
    });
  }

  show(): void {
    this.title.value = this.kept.assignment.get().title;
    this.picker.fill(WRITTEN, this.written());
    this.draw();
  }

  /** Keeps a written exercise, in place of its earlier version if it has one, and picks it. */
  add(solved: SolvedExercise): void {
    const { name } = solved.exercise;
    const kept = this.kept.exercises.get();
    const at = kept.findIndex(({ exercise }) => exercise.name === name);
    this.kept.exercises.set(
      at < 0 ? [...kept, solved] : kept.map((each, index) => (index === at ? solved : each)),
    );
    this.pick(name, true);
    this.picker.turnTo(WRITTEN);
  }

  /** A file's exercise goes to the writer, since it too must be tried before it is set. */
  openFile(file: File): void {
    location.hash = "#new";
    this.picker.turnTo(WRITTEN);
    void reporting(find(".picker .problem", this.view), async () => {
      await this.write(draftOfSolved(await readExerciseFile(file)));
    });
  }

  private written() {
    return this.kept.exercises.get().map(({ exercise }) => exercise);
  }

  private solved(name: string): SolvedExercise | undefined {
    return this.kept.exercises.get().find(({ exercise }) => exercise.name === name);
  }

  /** In the course's order, and then the teacher's own. */
  private picked<Each extends Outline>(exercises: Each[]): Each[] {
    const { picked } = this.kept.assignment.get();
    return exercises.filter(({ name }) => picked.includes(name));
  }

  private pick(name: string, isPicked: boolean): void {
    const others = this.kept.assignment.get().picked.filter((each) => each !== name);
    this.change({ id: null, picked: isPicked ? [...others, name] : others });
  }

  private change(fields: Partial<AssignmentDraft>): void {
    this.kept.assignment.set({ ...this.kept.assignment.get(), ...fields });
    setText(this.alert, "");
    this.draw();
  }

  private async edit(name: string): Promise<void> {
    const solved = this.solved(name);
    if (this.kept.writing.get()?.name === name) location.hash = "#write";
    else if (solved) await this.write(draftOfSolved(solved));
  }

  private async write(draft: ExerciseDraft): Promise<void> {
    const unfinished = this.kept.writing.get();
    const isSure =
      !unfinished ||
      isBlank(unfinished) ||
      (await confirm(
        t("Discard what you have written?"),
        t("You are in the middle of writing an exercise, and this one would take its place."),
        t("Discard"),
      ));
    if (!isSure) return;
    this.kept.writing.set(draft);
    location.hash = "#write";
  }

  private async remove(name: string): Promise<void> {
    const isSure = await confirm(
      t("Delete {title}?", { title: quoted(this.solved(name)?.exercise.title ?? "") }),
      t("This browser forgets it and its model answer. Assignments that have it stay as they are."),
      t("Delete for good"),
    );
    if (!isSure) return;
    this.kept.exercises.set(
      this.kept.exercises.get().filter(({ exercise }) => exercise.name !== name),
    );
    this.pick(name, false);
    this.show();
    find("[data-writes]", this.view).focus();
  }

  private async submit(): Promise<void> {
    if (this.isSetting) return;
    this.isSetting = true;
    this.draw();
    await reporting(this.alert, () => this.set());
    this.isSetting = false;
    this.draw();
  }

  private async set(): Promise<void> {
    const builtIn = this.picked(this.weeks.flat()).map(({ name }) => name);
    const exercises = [...builtIn, ...this.picked(this.written())];
    if (exercises.length === 0) throw new RefusalError(t("Tick at least one exercise."));
    if (exercises.length > MAX_EXERCISES)
      throw new RefusalError(
        t("An assignment has at most {limit} exercises.", { limit: MAX_EXERCISES }),
      );
    const draft = this.kept.assignment.get();
    const id = draft.id ?? randomId();
    this.change({ id });
    const students =
      draft.roster.students ?? (await this.api.readRoster(draft.roster.text)).students;
    const title = draft.title.trim() || this.title.placeholder;
    const { code, onRoster } = await this.api.save({ id, title, exercises });
    if (students.length || onRoster) await this.api.setRoster(code, students);
    this.kept.assignment.clear();
    location.replace(`#share=${code}`);
  }

  private draw(): void {
    const { view } = this;
    const { picked, roster } = this.kept.assignment.get();
    const writing = this.kept.writing.get();
    this.picker.draw(picked, writing !== null && !isBlank(writing));
    const chosen = this.picked<Outline>([...this.weeks.flat(), ...this.written()]);
    find("ol", view).replaceChildren(...chosen.map(({ title }) => make("li", "", title)));
    setHidden(find("ol", view), chosen.length === 0);
    setHidden(find(".none-picked", view), chosen.length > 0);
    const count = roster.students?.length;
    setText(
      find(".roster-line span", view),
      count === 0
        ? t("Anyone can join.")
        : count
          ? t("Students: {count}", { count })
          : t("Not read yet."),
    );
    setText(find(".roster-line button", view), count === 0 ? t("Add a roster") : t("Roster"));
    setAttribute(find("form > .primary", view), "aria-disabled", this.isSetting);
  }
}
