/** The views of a moment: which there are, in what order, and what each shows. */

import { t } from "../../base/i18n";
import { identityMark } from "../../trace/identity";
import { anchorOf } from "./anchors";
import { arrayPegsFigure, arrayTowers } from "./array-towers";
import { lastChangeOf } from "./changes";
import { Figure } from "./figure";
import { type Held, heldAt, keyOf, standingOf, titleOf } from "./holders";
import { extentOf, indexedPileOf } from "./indexed-piles";
import { type Kind, kindsOf } from "./kinds";
import type { Moment, Standing } from "./moment";
import type { NodeScene } from "./node-scene";
import {
  adjacencyScene,
  kindsOfSpecies,
  nestedScene,
  nodesFigure,
  recordScene,
} from "./node-views";
import { arePegs, listsIn, pegsFigure, printedPegsFigure } from "./pegs";
import { lyingStackFigure, queueFigure, setFigure, stackFigure } from "./piles";
import { printedTowers } from "./printed-towers";
import { matrixFigure, pairsFigure, rowsFigure } from "./rows";
import { speciesOf } from "./species";
import { stripFigure } from "./strip";
import { tableFigure } from "./table";

export interface View {
  /** What it is known by from step to step. */
  key: string;
  title: string;
  standing: Standing;
  kind: Kind;
  /** Those that the user may choose from, its own first. */
  kinds: Kind[];
  figure: Figure;
}

/** The kinds that the user has chosen, by a view's key. */
export type Choices = ReadonlyMap<string, Kind>;

/** Objects that are drawn as one. */
interface Group extends Omit<View, "figure"> {
  members: Held[];
  scene?: NodeScene;
}

/** Where each call has its own copy, only the first and the last are drawn. */
const MAX_COPIES = 3;
const MAX_VIEWS = 12;

export function viewsAt(moment: Moment, width: number, choices: Choices): View[] {
  const groups = groupsOf(moment, choices);
  const views = groups
    .filter((_, at) => at < MAX_VIEWS / 2 || at >= groups.length - MAX_VIEWS / 2)
    .map(({ members, scene, ...view }) => ({
      ...view,
      figure:
        view.kind === "hidden"
          ? new Figure()
          : figureOf(moment, { ...view, members, scene }, width),
    }));
  const towers = views.some(({ kinds }) => kinds[0] === "pegs") ? null : printedTowers(moment);
  if (!towers || moment.step <= towers.call) return views;
  const [key, kinds]: [string, Kind[]] = ["printed towers", ["pegs", "hidden"]];
  const kind = choices.get(key) ?? "pegs";
  const figure = kind === "hidden" ? new Figure() : printedPegsFigure(moment, towers, width);
  return [
    { key, title: t("The moves printed"), standing: "global", kind, kinds, figure },
    ...views,
  ];
}

function groupsOf(moment: Moment, choices: Choices): Group[] {
  const all = heldAt(moment).filter((held) => isWorthDrawing(moment, held));
  const groups = new Map<string, Group>();
  /** The objects that are drawn as part of another. */
  const inside = new Set<number | string>();
  const join = (name: string, held: Held, own: Kind[], title: string, key = keyOf(held)): Group => {
    const kinds: Kind[] = [...own, "hidden"];
    const kind = kinds.find((each) => each === choices.get(key)) ?? own[0] ?? "hidden";
    const group = groups.get(name) ?? {
      key,
      title,
      standing: standingOf(held),
      kind,
      kinds,
      members: [],
    };
    group.members.push(held);
    groups.set(name, group);
    return group;
  };
  const pegs = pegsAmong(moment, all);
  const towers = arrayTowers(moment);
  for (const held of all) {
    const { object } = held;
    const species = speciesOf(moment, object);
    if (inside.has(object.id)) continue;
    if (towers?.parts.has(object.id)) {
      const group = join("array pegs", held, ["pegs"], t("Pegs"), "pegs");
      group.standing = "global";
      // With the pegs hidden, their arrays are drawn as any others are.
      if (group.kind === "pegs") continue;
    }
    if (species) {
      const title = object.type ?? titleOf(moment, { object, holders: held.holders.slice(0, 1) });
      join(
        `nodes ${species.name}`,
        held,
        kindsOfSpecies(species),
        title,
        `nodes ${species.name}`,
      ).standing = "global";
    } else if (pegs.includes(held) && [undefined, "pegs", "hidden"].includes(choices.get("pegs"))) {
      join("pegs", held, ["pegs"], t("Pegs"), "pegs").standing = "global";
    } else {
      const kinds = kindsOf(moment, held);
      const kind = choices.get(keyOf(held)) ?? kinds[0];
      const family =
        kind === "strip" ? `strips ${anchorOf(moment, object.id).root}` : String(object.id);
      const group = join(family, held, kinds, titleOf(moment, held));
      if (group.kind === "tree") group.scene = nestedScene(moment, held);
      if (group.kind === "graph") group.scene = adjacencyScene(moment, held);
      for (const { parts } of group.scene?.walk.vertices.values() ?? [])
        for (const id of parts) inside.add(id);
      if (group.kind === "pegs") for (const [, { id }] of listsIn(moment, object)) inside.add(id);
    }
  }
  for (const group of groups.values()) {
    const [first] = group.members;
    const species = first && group.kind !== "hidden" && speciesOf(moment, first.object);
    if (species) group.scene = recordScene(moment, species, group.members, all);
  }
  // A stack or a queue drives its program, so it must not be the view that is scrolled out of sight.
  const rank = ({ kinds: [own] }: Group) => (own === "stack" || own === "queue" ? 0 : 1);
  return withoutCopies([...groups.values()]).sort((a, b) => rank(a) - rank(b));
}

function isWorthDrawing(moment: Moment, { object, holders }: Held): boolean {
  const { id, shape, length, use } = object;
  const isChanged = moment.log.heap.changesOf(id).length > 0;
  if (moment.hasBoard && !use && !isChanged && shape !== "record") return false;
  if (shape === "record")
    return length > 0 && (speciesOf(moment, object) !== null || hasPlainField(moment, id));
  // Beside pegs, a peg's name is no data.
  if (shape === "string" && printedTowers(moment)) return false;
  return (
    holders.length > 0 &&
    (length > 0 || isChanged || identityMark(moment, id) !== "" || Boolean(object.from))
  );
}

/** A record that only holds other objects is seen in their titles. */
function hasPlainField({ log }: Moment, id: number): boolean {
  const record = log.heap.objectAt(id, log.length);
  for (let place = 1; record && place < record.length; place += 2) {
    const value = record.at(place);
    if (value !== null && value !== "NULL" && (typeof value !== "object" || Array.isArray(value)))
      return true;
  }
  return false;
}

function pegsAmong(moment: Moment, all: Held[]): Held[] {
  const lists = all
    .filter(({ object }) => object.shape === "list")
    .sort((a, b) => a.object.id - b.object.id);
  for (let first = 0; first + 3 <= Math.min(lists.length, 6); first++) {
    const three = lists.slice(first, first + 3);
    const isInOne = all.some(({ object }) =>
      listsIn(moment, object).some(([, { id }]) => id === three[0]?.object.id),
    );
    if (
      !isInOne &&
      arePegs(
        moment,
        three.map(({ object }) => object.id),
      )
    )
      return three;
  }
  return [];
}

function withoutCopies(groups: Group[]): Group[] {
  return groups.filter((group) => {
    const copies = groups.filter(({ key }) => key === group.key);
    const at = copies.indexOf(group);
    return at === 0 || at > copies.length - MAX_COPIES;
  });
}

function figureOf(moment: Moment, { kind, members, scene }: Group, width: number): Figure {
  const [held] = members;
  if (scene || !held) return scene ? nodesFigure(scene, kind, width) : new Figure();
  const isPile = kind === "stack" || kind === "queue";
  // With its index out of sight or out of range, an array's entries are unknown. Before its
  // first change the index may only be undeclared, and a strip's room would be kept for the whole run.
  if (isPile && indexedPileOf(moment, held.object) && !extentOf(moment, held.object))
    return lastChangeOf(moment, held.object.id) < 0
      ? new Figure()
      : stripFigure(moment, members, width);
  switch (kind) {
    case "strip":
      return stripFigure(moment, members, width);
    case "matrix":
      return matrixFigure(moment, held, width);
    case "rows":
      return rowsFigure(moment, held, width);
    case "queue":
      return queueFigure(moment, held, width);
    case "set":
      return setFigure(moment, held, width);
    case "stack": {
      // Beside a board there is little height. A path, too, is best read from left to right.
      const isUpright =
        !moment.hasBoard && held.holders.some(({ name }) => /stack|^st?k?$/i.test(name));
      return isUpright ? stackFigure(moment, held) : lyingStackFigure(moment, held, width);
    }
    case "pegs": {
      const towers = arrayTowers(moment);
      if (towers?.parts.has(held.object.id)) return arrayPegsFigure(moment, towers, members, width);
      const lists = [...members].sort((a, b) => a.object.id - b.object.id);
      return pegsFigure(moment, lists, width) ?? tableFigure(moment, held, width);
    }
    default:
      return (
        (held.object.shape === "dict" && pairsFigure(moment, held, width)) ||
        tableFigure(moment, held, width)
      );
  }
}
