/** The teacher's buttons: asking, setting a task, and setting the students free. */

import { find, findAll, make, onEach, setAttribute, setText } from "../dom";
import { requestOf } from "../lab/lab";
import { withOptions } from "../state/editor";
import { t } from "../words";
import type { Fault } from "./line";
import type { Teacher } from "./teacher";

export class ClassBar {
  private readonly menu = find<HTMLDetailsElement>(".ask-menu");
  private readonly frees = find("[data-frees]");

  constructor(private readonly teacher: Teacher) {
    this.menu.addEventListener("toggle", () => void this.listOffers());
    onEach("[data-asks]", "click", () => this.ask("telling"));
    this.frees.addEventListener("click", () => {
      void teacher.order("set", { name: "free", on: Number(!teacher.state.free) });
    });
    find("#task form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.setTask(new FormData(event.target as HTMLFormElement));
    });
    onEach("[data-closes]", "click", (button) => button.closest("dialog")?.close());
  }

  draw(): void {
    const { state, desk, viewer } = this.teacher;
    setText(find(".student-count"), desk.students);
    setText(this.frees, state.free ? t("Call back") : t("Set free"));
    setAttribute(this.frees, "data-free", state.free);
    // Another run would end the question.
    for (const select of findAll<HTMLSelectElement>(":is(.choices, .solving) select"))
      select.disabled = viewer.locked;
    const unfit = viewer.puzzle.findsPaths ? "opened" : "paths";
    for (const option of findAll<HTMLOptionElement>(`[name=measure] [value=${unfit}]`))
      option.remove();
  }

  private async listOffers(): Promise<void> {
    const list = find(".offers");
    list.replaceChildren();
    const reply =
      this.menu.open &&
      (await this.teacher.orderHere<{ offers: Record<string, string> }>("offers"));
    const buttons = Object.entries(reply ? reply.offers : {}).map(([kind, title]) => {
      const button = make("button", "", make("b", "", title));
      button.addEventListener("click", () => this.ask(kind));
      return button;
    });
    list.replaceChildren(...buttons);
  }

  private ask(kind: string): void {
    this.menu.open = false;
    void this.teacher.orderHere("ask", { kind });
  }

  private async setTask(form: FormData): Promise<void> {
    const { line, viewer } = this.teacher;
    const [measure, side, number, text] = ["measure", "side", "number", "text"].map((name) =>
      String(form.get(name)),
    );
    const amount = /^\d+$/.test(number?.trim() ?? "") ? Number(number) : number;
    const bounds = { [measure ?? ""]: side ? { [side]: amount } : amount };
    const request = requestOf(viewer.puzzle, withOptions(viewer.setup, { moves: "" }));
    try {
      await line.ask("set-task", { bounds, text, request });
      setText(find("#task .share-fault"), "");
      find<HTMLDialogElement>("#task").close();
    } catch (fault) {
      setText(find("#task .share-fault"), (fault as Fault).message);
    }
  }
}
