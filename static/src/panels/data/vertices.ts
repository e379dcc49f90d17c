/** Reads records, nested lists and adjacency lists alike, as nodes with links. */

import type { Value } from "../../trace/events";
import { entriesOf, type HeapObject, itemsOf } from "../../trace/heap";
import { type Run, spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { cut } from "./figure";
import { fieldName, isNull, MAX_NODE_FIELDS, type Species } from "./species";

/** An object's id, or text for a node that is no object. */
export type Key = number | string;

export interface Link {
  /** A field's name. Empty for one of several children or neighbours. */
  name: string;
  /** Null for None or NULL. */
  to: Key | null;
  /** A weight, or the key that a child has in a dict. */
  label?: string;
}

export interface Vertex {
  key: Key;
  links: Link[];
  isFreed: boolean;
  /** Spelled only for the few that are drawn. */
  label(): string;
  /** The objects whose change is a change to it. */
  parts: number[];
}

/** One way of reading a program's data as nodes. */
export interface Reading {
  vertexAt(key: Key, step: number): Vertex | null;
  /** The node that a variable or an argument stands for, if any. */
  keyOf(value: Value, name: string, subject: number): Key | null;
  /** The names that a null link may have. */
  linkNames: string[];
  /** Every node, where the data lists them. */
  keys?: Key[];
}

const MAX_LINKS = 200;
const LABEL_LENGTH = 9;

/** It leads back the way that another link came, so it takes no part in the layout. */
export const isBackLink = ({ name }: Link): boolean => /^(prev(ious)?|parent|up|back)$/i.test(name);

const labelOf = (run: Run, value: Value, step: number): string =>
  cut(spell(run, value, step, 12).replace(/^(['"])(.+)\1$/, "$2"), LABEL_LENGTH);

export function recordReading(
  run: Run,
  species: Species,
  isMember: (id: number) => boolean,
): Reading {
  const { heap } = run.log;
  const keyOf = (value: Value) =>
    isReference(value) && value.at === undefined && isMember(value.ref) ? value.ref : null;
  const vertexAt = (key: Key, step: number): Vertex | null => {
    const object = heap.objectAt(Number(key), step);
    if (!object) return null;
    const [links, parts]: [Link[], number[]] = [[], [object.id]];
    let plain: Value | undefined;
    for (let place = 0; place < Math.min(object.length, 2 * MAX_NODE_FIELDS); place += 2) {
      const [field, value] = [object.at(place), object.at(place + 1)];
      const name = object.shape === "dict" ? fieldName(field) : String(field);
      if (species.links.has(name)) {
        const to = keyOf(value);
        if (to !== null || isNull(run, value)) links.push({ name, to });
      } else if (species.collections.has(name)) {
        const children = isReference(value) ? heap.objectAt(value.ref, step) : null;
        if (!children) continue;
        parts.push(children.id);
        for (const [label, child] of childrenOf(run, children, step)) {
          const to = keyOf(child);
          if (to !== null) links.push({ name: "", to, label });
        }
      } else if (plain === undefined) plain = value;
    }
    const { isFreed } = object;
    const label = () => (isFreed ? "✗" : plain === undefined ? "" : labelOf(run, plain, step));
    return { key, links: isFreed ? [] : links, isFreed, label, parts };
  };
  return { vertexAt, keyOf, linkNames: [...species.links] };
}

function childrenOf(run: Run, object: HeapObject, step: number): [label: string, child: Value][] {
  if (object.shape !== "dict") return itemsOf(object, MAX_LINKS).map((item) => ["", item]);
  return entriesOf(object, MAX_LINKS).map(([key, value]) => [labelOf(run, key, step), value]);
}

export const isContainer = ({ log }: Run, value: Value): boolean =>
  isReference(value) && ["list", "tuple", "dict"].includes(log.heap.shapeOf(value.ref));

/** Each list or dict is a node, and each plain item a leaf. `[value, left, right]` is one node. */
export function nestedReading(run: Run): Reading {
  const { heap } = run.log;
  const keyOf = (value: Value) =>
    isReference(value) && isContainer(run, value) ? value.ref : null;
  const vertexAt = (key: Key, step: number): Vertex | null => {
    const [id = 0, place] = String(key).split(":").map(Number);
    const object = heap.objectAt(id, step);
    if (!object) return null;
    const vertex = { key, isFreed: false, parts: [id] };
    if (place !== undefined)
      return { ...vertex, links: [], label: () => labelOf(run, object.at(place), step) };
    const children = childrenOf(run, object, step);
    const [first = null, ...rest] = children.map(([, child]) => child);
    const isTriple =
      object.shape !== "dict" && rest.length === 2 && keyOf(first) === null && rest.includes(null);
    const isFork = object.shape === "tuple" && rest.length === 2 && keyOf(first) === null;
    if ((isTriple || isFork) && rest.every((child) => child === null || keyOf(child) !== null)) {
      const links = rest.map((child, side) => ({ name: `[${side + 1}]`, to: keyOf(child) }));
      return { ...vertex, links, label: () => labelOf(run, first, step) };
    }
    const placeOf = (at: number) => (object.shape === "dict" ? 2 * at + 1 : at);
    const links = children.map(([label, child], at) => ({
      name: "",
      to: keyOf(child) ?? `${id}:${placeOf(at)}`,
      label,
    }));
    const brackets = { dict: "{ }", tuple: "( )" }[object.shape as string] ?? "[ ]";
    return { ...vertex, links, label: () => brackets };
  };
  return { vertexAt, keyOf, linkNames: ["[1]", "[2]"] };
}

export const MAX_GRAPH_NODES = 2000;
export const adjacencyKey = (value: Value): string => JSON.stringify(value);

/** A dict, or a list, that gives each node's neighbours. `isNode` says which variables name nodes. */
export function adjacencyReading(
  run: Run,
  graph: HeapObject,
  isNode: (value: Value, name: string, subject: number) => boolean,
): Reading & { keys: Key[] } {
  const { heap } = run.log;
  const entries: [Value, Value][] =
    graph.shape === "dict"
      ? entriesOf(graph, MAX_GRAPH_NODES)
      : itemsOf(graph, MAX_GRAPH_NODES).map((item, place) => [place, item]);
  const neighbours = new Map(entries.map(([node, list]) => [adjacencyKey(node), list]));
  const arePairsNodes = Array.isArray(entries[0]?.[0]);
  const vertexAt = (key: Key, step: number): Vertex => {
    const held = neighbours.get(String(key)) ?? null;
    const list = isReference(held) ? heap.objectAt(held.ref, step) : null;
    const linkTo = (item: Value): Link => {
      const [node = null, weight] = Array.isArray(item) && !arePairsNodes ? item : [item];
      return {
        name: "",
        to: adjacencyKey(node),
        label: weight === undefined ? "" : labelOf(run, weight, step),
      };
    };
    const items = !list
      ? []
      : list.shape === "dict"
        ? entriesOf(list, MAX_LINKS)
        : itemsOf(list, MAX_LINKS);
    const links = (Array.isArray(held) ? held : items).map(linkTo);
    const label = () => labelOf(run, JSON.parse(String(key)), step);
    return { key, links, isFreed: false, label, parts: list ? [list.id] : [] };
  };
  const keyOf = (value: Value, name: string, subject: number) =>
    !isReference(value) && isNode(value, name, subject) ? adjacencyKey(value) : null;
  return { vertexAt, keyOf, linkNames: [], keys: [...neighbours.keys()] };
}

export const MAX_WALKED = 3000;

export interface Walk {
  vertices: Map<Key, Vertex>;
  /** By the link that first reached each one. A root has none. */
  parents: Map<Key, Key>;
  roots: Key[];
}

/** Breadth first from each start in turn. Each node is met once, so cycles and shared nodes are safe. */
export function walk(reading: Reading, starts: Key[], step: number): Walk {
  const { vertices, parents, roots }: Walk = { vertices: new Map(), parents: new Map(), roots: [] };
  for (const start of starts) {
    const root = vertices.has(start) ? null : reading.vertexAt(start, step);
    if (!root) continue;
    vertices.set(start, root);
    roots.push(start);
    const queue = [root];
    for (const { key, links } of queue) {
      // Past the limit, each further start still gets its nearest nodes.
      if (vertices.size > MAX_WALKED && queue.length > 32) break;
      for (const link of links) {
        const { to } = link;
        if (to === null || (link.name && isBackLink(link))) continue;
        const earlier = to === start || parents.has(to) ? -1 : roots.indexOf(to);
        if (earlier >= 0) {
          roots.splice(earlier, 1);
          parents.set(to, key);
        }
        const vertex = vertices.has(to) ? null : reading.vertexAt(to, step);
        if (!vertex) continue;
        vertices.set(to, vertex);
        parents.set(to, key);
        queue.push(vertex);
      }
    }
  }
  return { vertices, parents, roots };
}
