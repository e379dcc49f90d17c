/** The page's state: two programs, their runs in step, the plot's plan, and the address. */

import { codeLanguage } from "../../../base/code-language";
import { RefusalError } from "../../../base/errors";
import { Address } from "../../../session/address";
import { type Draft, draftOf, withText } from "../../../trace/draft";
import { readTrace } from "../../../trace/file/read";
import { Log } from "../../../trace/log";
import { Player } from "../../../trace/player";
import { countBelow } from "../../../trace/words";
import { namedFiles } from "../../playground/language";
import { Runner } from "../../playground/runner";
import { ALIKE, FIRST_UNLIKE, NO_CODE, OVER } from "../pair-events";
import { type Both, eachOf, exampleOf, type ProgramsConfig } from "./config";
import { Growth } from "./growth";
import { Jobs } from "./jobs";
import { atStep, type Plan, programsLink, readProgramsLink } from "./link";
import { Pairing } from "./pairing";
import { ProgramSide } from "./side";

/** Two stops a second, since there are two runs to watch. */
const SPEED = 1;

export class ProgramsPage {
  readonly sides: Both<ProgramSide>;
  readonly player: Player;
  readonly jobs: Jobs;
  readonly growth: Growth;
  readonly address: Address;
  /** Null until both programs have a run. */
  pairing: Pairing | null = null;
  /** Null until the reader has plotted these programs, or a link has brought it. */
  plan: Plan | null = null;
  /** The program that the worker has in hand. */
  running: ProgramSide | null = null;
  /** How many recorded runs are on their way. */
  fetching = 0;
  errorText: string | null = null;
  /** The link's step, until there are runs to go to it in. */
  private linkedStep = 0;
  /** Where the page last put each run. A click in its tree may have moved it since. */
  private placed: Both<number> = [0, 0];
  private link: string | null = null;

  constructor(
    readonly config: ProgramsConfig,
    readonly changed: () => void,
  ) {
    this.sides = [new ProgramSide(changed), new ProgramSide(changed)];
    this.player = new Player({ changed, failed: () => {} });
    this.player.setSpeed(SPEED);
    this.jobs = new Jobs(() => new Runner(config.runtime, config.catalogue, changed));
    this.growth = new Growth(this.jobs, changed);
    this.openFirst();
    const addressAt = (step: number) => this.linkAt(step);
    const addressed = { player: this.player, view: () => [], addressAt };
    this.address = new Address(addressed, 0, this.errorText !== null);
  }

  get drafts(): Both<Draft> {
    return eachOf(this.sides, ({ draft }) => draft);
  }

  linkAt(step: number): string {
    const content = { programs: [...this.drafts], plot: this.plan ?? undefined };
    this.link ??= programsLink(new URL(location.href), content);
    return atStep(this.link, this.pairing ? step : this.linkedStep);
  }

  edit(side: ProgramSide, draft: Draft): void {
    this.put(side, draft);
    [this.linkedStep, this.errorText] = [0, null];
    this.setPlan(null);
  }

  choose(side: ProgramSide, draft: Draft): void {
    this.keepForBack([side]);
    this.edit(side, draft);
  }

  choosePair(number: number): void {
    this.keepForBack(this.sides);
    const [first, second] = this.readyPair(number);
    this.put(this.sides[0], first);
    this.edit(this.sides[1], second);
  }

  setPlan(plan: Plan | null): void {
    [this.plan, this.link] = [plan, null];
    this.address.followEdit();
  }

  /** Runs whichever program has no run yet. Only this, and the plot, run any code. */
  async run(): Promise<void> {
    if (this.running) return;
    this.errorText = null;
    for (const side of this.sides) {
      if (side.hasRun) continue;
      this.running = side;
      this.changed();
      const outcome = await this.jobs.run(side.draft);
      if (!side.hasRun) side.adopt(outcome);
    }
    this.running = null;
    this.pair();
  }

  stop(): void {
    if (this.running) this.jobs.stop();
    this.running = null;
    this.changed();
  }

  /** For a program that only defines functions. */
  async addCall(side: ProgramSide, call: string): Promise<void> {
    if (this.running) return;
    this.running = side;
    const { draft } = side;
    const reply = await this.jobs.addCall(draft, call);
    this.running = null;
    if (reply.type === "error") return side.adopt(reply);
    const place = namedFiles(draft).findIndex(({ name }) => name === reply.file.name);
    this.edit(side, withText(draft, draft.files[place]?.name ?? "", reply.file.text));
    await this.run();
  }

  goToDifference(): void {
    this.player.seek(this.pairing?.difference?.step ?? Number.POSITIVE_INFINITY);
  }

  /** Brings both runs to the shared step. The shorter one waits at its end. */
  update(time: number): void {
    const { player, pairing, sides } = this;
    player.tick(time);
    if (!pairing) return;
    for (const side of [0, 1] as const) {
      const { step } = sides[side].player.cursor;
      if (step !== this.placed[side]) player.seek(countBelow(pairing.steps[side], step));
    }
    this.placed = eachOf(sides, (viewer, side) => {
      const { cursor } = viewer.player;
      cursor.seek(pairing.steps[side][player.cursor.step] ?? 0);
      viewer.update(time);
      return cursor.step;
    });
  }

  /** Only the address holds a program that was typed here, so it stays in the browser's history. */
  private keepForBack(replaced: readonly ProgramSide[]): void {
    if (replaced.every(({ draft }) => exampleOf(this.config, draft))) return;
    this.address.followEdit();
    history.pushState(null, "", location.href);
  }

  private openFirst(): void {
    let drafts = this.readyPair(0);
    try {
      const {
        programs: [first, second] = [],
        plot,
        step = 0,
      } = readProgramsLink(new URL(location.href)) ?? {};
      if (first) drafts = second ? [first, second] : [first, this.partnerOf(first)];
      [this.plan, this.linkedStep] = [plot ?? null, step];
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.errorText = error.message;
    }
    eachOf(this.sides, (viewer, side) => this.put(viewer, drafts[side]));
  }

  private readyPair(number: number): Both<Draft> {
    return eachOf(this.config.pairs[number] ?? ["", ""], (name) =>
      this.example(name, codeLanguage()),
    );
  }

  private example(wanted: string, inLanguage: string): Draft {
    const { source = "" } =
      this.config.examples.find(
        ({ name, language }) => name === wanted && language === inLanguage,
      ) ?? {};
    return draftOf(source);
  }

  /** The other half of its ready pair, or else a copy of it to change. */
  private partnerOf(draft: Draft): Draft {
    const { name = "", language = "" } = exampleOf(this.config, draft) ?? {};
    const other = this.config.pairs
      .find((pair) => pair.includes(name))
      ?.find((each) => each !== name);
    return other ? this.example(other, language) : draft;
  }

  private put(side: ProgramSide, draft: Draft): void {
    this.stop();
    this.growth.clear();
    side.edit(draft);
    this.pair();
    const example = exampleOf(this.config, draft);
    if (example) void this.fetchRun(side, draft, example.trace);
  }

  /** An example's run was recorded with the site, so showing it runs nothing. */
  private async fetchRun(side: ProgramSide, draft: Draft, address: string): Promise<void> {
    this.fetching++;
    const trace = await fetch(address)
      .then((response) => response.blob())
      .then((file) => readTrace(file, async () => {}))
      // Run is then offered, as for any other program.
      .catch(() => null);
    this.fetching--;
    this.changed();
    if (!trace || side.draft !== draft || side.hasRun) return;
    side.adopt({ header: trace.head, log: trace.log });
    this.pair();
  }

  private pair(): void {
    const runs = eachOf(this.sides, ({ player }) => player.cursor);
    const pairing = this.sides.every(({ hasRun }) => hasRun) ? new Pairing(runs) : null;
    const log = new Log();
    for (let step = 1; pairing && step <= pairing.length; step++) {
      const isUnlike = step === pairing.difference?.step;
      log.append([step === pairing.length ? OVER : isUnlike ? FIRST_UNLIKE : ALIKE]);
    }
    for (const run of runs) run.seek(0);
    [this.pairing, this.placed] = [pairing, [0, 0]];
    this.player.load({ listing: NO_CODE, boards: [] }, null, log);
    if (pairing) this.player.seek(this.linkedStep);
  }
}
