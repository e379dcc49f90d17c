/** What every picture of nodes needs: the nodes, their calls, their variables and their changes. */

import { t } from "../../base/i18n";
import { NONE } from "../../trace/log";
import { lastChangeOf } from "./changes";
import { type Box, cut, type Figure, type LineStyle, type Tone } from "./figure";
import type { Moment } from "./moment";
import { pointedAt, resultOf, stubKey, type Visits, visitsOf } from "./node-calls";
import { isNull, nullText } from "./species";
import { type Key, type Link, type Reading, type Vertex, type Walk, walk } from "./vertices";

export interface Tag {
  text: string;
  isNow: boolean;
}

export const NODE_HEIGHT = 26;
export const OLD_LINK: LineStyle = { ink: "muted", isDashed: true, width: 1 };

export class NodeScene {
  readonly visits: Visits;
  readonly walk: Walk;
  private readonly names = new Map<Key, Map<string, boolean>>();

  /** `held` are the nodes that variables hold. With `paths`, those are labelled too. */
  constructor(
    readonly moment: Moment,
    readonly reading: Reading,
    readonly held: Key[],
    paths: [name: string, key: Key][] = [],
  ) {
    this.visits = visitsOf(moment, reading);
    // In a cycle any node could be the root, so it is the one that the calls began at.
    this.walk = walk(
      reading,
      this.isOpen && !reading.keys ? [...this.visits.starts, ...held] : held,
      moment.step,
    );
    this.walk.roots.sort((a, b) => held.indexOf(a) - held.indexOf(b));
    for (const [name, key] of paths) this.name(key, name, false);
    for (const { call, standing, variables } of moment.scopes) {
      // The calls that wait on nodes are told by colour. Their variables would crowd the picture.
      const isInEpisode = this.visits.episode !== NONE && call >= this.visits.episode;
      if (standing === "waiting" && isInEpisode && this.isOpen) continue;
      const subject = call === NONE ? NONE : moment.log.subject(call);
      for (const [name, value] of variables) {
        const key = reading.keyOf(pointedAt(moment, value, moment.step), name, subject);
        const isAddress = pointedAt(moment, value, moment.step) !== value;
        if (key !== null) this.name(key, isAddress ? `*${name}` : name, standing === "now");
      }
    }
  }

  /** Whether the outermost call on a node has yet to return. */
  get isOpen(): boolean {
    return this.moment.stack.includes(this.visits.episode);
  }

  /** The node to keep in the picture. */
  get focus(): Key | undefined {
    const named = [...this.names].filter(([, names]) => [...names.values()].includes(true));
    const last = [...this.visits.byKey.keys()].find((key) => this.walk.vertices.has(key));
    const isLooping = named.length > 1 && this.visits.byKey.size <= 1;
    return (isLooping ? named.at(-1)?.[0] : this.visits.focus) ?? named.at(-1)?.[0] ?? last;
  }

  /** The present call's parameters that are null where its caller's were nodes. No node can show them. */
  get nulls(): string {
    const { moment, reading } = this;
    const [caller, own] = moment.scopes.slice(-2);
    if (!own?.callee || caller?.callee !== own.callee) return "";
    const isLost = (name: string) =>
      isNull(moment, own.variables.get(name) ?? null) &&
      reading.keyOf(caller.variables.get(name) ?? null, name, moment.log.subject(own.call)) !==
        null;
    return own.callee.params
      .filter(isLost)
      .map((name) => `${name} = ${nullText(moment)}`)
      .join(", ");
  }

  /** The present call's variables on a node, and then others. */
  tagsOf(key: Key): Tag[] {
    const names = [...(this.names.get(key) ?? [])];
    return [true, false].flatMap((isNow) => {
      const text = names.flatMap(([name, now]) => (now === isNow ? [name] : [])).join(",");
      return text ? [{ text: cut(text, 16), isNow }] : [];
    });
  }

  toneOf(key: Key): Tone {
    return this.visits.byKey.get(key)?.standing ?? "plain";
  }

  resultOf(key: Key): string {
    return resultOf(this.moment, this.reading, this.visits.byKey.get(key));
  }

  /** The node as it was, if it has just been changed. */
  before({ key, parts }: Vertex): Vertex | null {
    const { moment } = this;
    const last = Math.max(...parts.map((id) => lastChangeOf(moment, id)));
    return last >= moment.since ? this.reading.vertexAt(key, last) : null;
  }

  /** The links that a node has just lost. */
  lostBy(vertex: Vertex): Link[] {
    return this.before(vertex)?.links.filter((link) => !has(vertex, link)) ?? [];
  }

  styleOf(vertex: Vertex, link: Link): LineStyle {
    const before = this.before(vertex);
    if (before && !has(before, link)) return { ink: "now", width: 3.5 };
    const isOnPath =
      this.visits.byKey.get(link.to ?? stubKey(vertex.key, link.name))?.from === vertex.key;
    return isOnPath ? { ink: "waiting", width: 2.5 } : { ink: "muted" };
  }

  drawNode(figure: Figure, vertex: Vertex, box: Box, radius: number): void {
    const [label, before] = [vertex.label(), this.before(vertex)];
    const tone = this.toneOf(vertex.key);
    const isRelabelled = before && before.label() !== label && tone === "plain";
    figure.cell(box, label, vertex.isFreed ? "faint" : isRelabelled ? "nowTint" : tone, radius);
    figure.sentences.push(this.sentenceOn(vertex));
  }

  private sentenceOn(vertex: Vertex): string {
    const { key, links, isFreed } = vertex;
    const nothing = nullText(this.moment);
    const labelAt = (to: Key | null) =>
      to === null ? nothing : (this.reading.vertexAt(to, this.moment.step)?.label() ?? "");
    const result = this.resultOf(key);
    const standings: Partial<Record<Tone, string>> = {
      now: t("now"),
      waiting: t("waiting"),
      returned: result ? t("returned {value}", { value: result }) : t("returned"),
    };
    const notes = [...this.tagsOf(key).map(({ text }) => text), standings[this.toneOf(key)] ?? ""];
    const aside = notes.filter(Boolean).join(", ");
    const targets = links.slice(0, 12).map(({ name, to }) => `${name} ${labelAt(to)}`.trim());
    const name = isFreed ? t("freed") : vertex.label();
    return `${name}${aside && ` (${aside})`}${targets.length ? `: ${targets.join(", ")}` : ""}.`;
  }

  private name(key: Key, name: string, isNow: boolean): void {
    const names = this.names.get(key) ?? new Map<string, boolean>();
    this.names.set(key, names.set(name, isNow || Boolean(names.get(name))));
  }
}

const has = ({ links }: Vertex, link: Link): boolean =>
  links.some(({ name, to }) => name === link.name && to === link.to);
