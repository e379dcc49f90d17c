/** Gathers the nodes that variables hold into structures, and draws each as a list, a tree or a graph. */

import type { Value } from "../../trace/events";
import { itemsOf } from "../../trace/heap";
import { NONE } from "../../trace/log";
import { isReference } from "../../trace/values";
import { chainFigure } from "./chain";
import type { Figure } from "./figure";
import type { Held } from "./holders";
import type { Kind } from "./kinds";
import type { Moment } from "./moment";
import { NodeScene } from "./node-scene";
import { treeFigure } from "./node-tree";
import { ringFigure } from "./ring";
import { type Species, speciesOf } from "./species";
import {
  adjacencyKey,
  adjacencyReading,
  isBackLink,
  type Key,
  nestedReading,
  recordReading,
  walk,
} from "./vertices";

const ITEMS_READ = 16;
const GRAPH_FIELD = /neighbo|adj|edges|friends/i;

export function kindsOfSpecies({ links, collections }: Species): Kind[] {
  const forward = [...links].filter((name) => !isBackLink({ name, to: null }));
  if ([...collections].some((name) => GRAPH_FIELD.test(name))) return ["graph", "tree"];
  return forward.length === 1 && !collections.size ? ["chain", "tree", "graph"] : ["tree", "graph"];
}

/** Nodes that wait in a list, such as a queue, are drawn too. */
export function recordScene(
  moment: Moment,
  species: Species,
  members: Held[],
  all: Held[],
): NodeScene {
  const { heap } = moment.log;
  const isRecord = members[0]?.object.shape === "record";
  const isMember = (id: number) => {
    if (isRecord) return heap.shapeOf(id) === "record" && (heap.typeOf(id) ?? "") === species.name;
    const object = heap.shapeOf(id) === "dict" ? heap.objectAt(id, moment.step) : null;
    return object !== null && speciesOf(moment, object) === species;
  };
  const listed = all
    .flatMap(({ object }) => (object.shape === "list" ? itemsOf(object, ITEMS_READ) : []))
    .flatMap((item) => (isReference(item) && isMember(item.ref) ? [item.ref] : []));
  const paths = members.flatMap(({ holders, object }) => {
    const path = holders.find(({ name }) => name.includes("."))?.name;
    return path ? [[path, object.id] as [string, Key]] : [];
  });
  const held = [...members.map(({ object }) => object.id), ...listed];
  return new NodeScene(moment, recordReading(moment, species, isMember), held, paths);
}

export function nestedScene(moment: Moment, root: Held): NodeScene {
  const reading = nestedReading(moment);
  // A call may also be given a list of results, which is no part of this one.
  const { vertices } = walk(reading, [root.object.id], moment.step);
  const keyOf = (value: Value) =>
    isReference(value) && vertices.has(value.ref) ? value.ref : null;
  return new NodeScene(moment, { ...reading, keyOf }, [root.object.id]);
}

/** A variable names a node if its function looks the graph up by it, or if it holds a node's own name. */
export function adjacencyScene(moment: Moment, { object, holders }: Held): NodeScene {
  const { functions } = moment.listing;
  const names = new Set(holders.map(({ name }) => name));
  const nodes = new Set<Key | null>();
  const reading = adjacencyReading(moment, object, (value, name, subject) => {
    if (subject === NONE || !nodes.has(adjacencyKey(value))) return false;
    const indexes = Object.entries(functions[subject]?.indexes ?? {});
    const isIndex = indexes.some(([path, places]) => names.has(path) && places.includes(name));
    return (
      isIndex ||
      typeof value === "string" ||
      /^(node|vertex|[uv]|neighbou?r|cur(r|rent)?)$/.test(name)
    );
  });
  for (const key of reading.keys) {
    nodes.add(key);
    for (const { to } of reading.vertexAt(key, moment.step)?.links ?? []) nodes.add(to);
  }
  return new NodeScene(moment, reading, reading.keys);
}

export function nodesFigure(scene: NodeScene, kind: Kind, width: number): Figure {
  const draw = kind === "chain" ? chainFigure : kind === "graph" ? ringFigure : treeFigure;
  const figure = draw(scene, width);
  figure.note ||= scene.nulls;
  return figure;
}
