/** The kinds of view that an object can have, and the one that it has until the user chooses. */

import { t } from "../../base/i18n";
import type { Value } from "../../trace/events";
import { entriesOf, type HeapObject, itemsOf } from "../../trace/heap";
import { isReference } from "../../trace/values";
import { found } from "./findings";
import type { Held } from "./holders";
import { indexedPileOf } from "./indexed-piles";
import { type Moment, objectOf } from "./moment";
import { arePegs, listsIn } from "./pegs";
import { isMemo } from "./table";
import { adjacencyKey, isContainer } from "./vertices";

export const kindNames = () => ({
  strip: t("Array"),
  table: t("Table"),
  matrix: t("Matrix"),
  rows: t("List of lists"),
  stack: t("Stack (last in, first out)"),
  queue: t("Queue"),
  set: t("Set"),
  pegs: t("Pegs"),
  chain: t("Linked list"),
  tree: t("Tree of nodes"),
  graph: t("Graph"),
  hidden: t("Not shown"),
});

export type Kind = keyof ReturnType<typeof kindNames>;

const ITEMS_READ = 32;
const CHANGES_READ = 48;
const GRAPH_NAME = /graph|adj|neighbo|edges|^g$/i;

/** The first is its own. That is read from the whole run, so it is the same at every step. */
export function kindsOf(moment: Moment, held: Held): Kind[] {
  const { log } = moment;
  const { id, shape } = held.object;
  if (shape === "record") return ["table"];
  if (shape === "string") return ["strip", "table"];
  const isNamedGraph = held.holders.some(({ name }) => GRAPH_NAME.test(name));
  return found(log, `kinds ${id} ${isNamedGraph}`, () => {
    const last = log.heap.objectAt(id, log.length) ?? held.object;
    const object = last.length
      ? last
      : (log.heap.objectAt(id, log.heap.changesOf(id).at(-1) ?? 0) ?? last);
    const values =
      shape === "dict"
        ? entriesOf(object, ITEMS_READ).map(([, value]) => value)
        : itemsOf(object, ITEMS_READ);
    const inner = values.map((value) =>
      isReference(value) ? objectOf(moment, value, log.length) : null,
    );
    const lists = inner.filter((each): each is HeapObject =>
      Boolean(each && each.shape !== "record" && each.shape !== "string"),
    );
    if (lists.length && shape === "list" && isMemo(moment, object)) return ["matrix", "rows"];
    const own = lists.length ? nestedKinds(moment, object, values, lists, isNamedGraph) : [];
    const flat: Kind[] =
      shape === "dict"
        ? ["table"]
        : shape === "set"
          ? ["set", "strip"]
          : ["strip", "table", "stack", "queue", "set"];
    const use = object.use ?? indexedPileOf(moment, object)?.use ?? useOf(moment, object);
    const declared: Kind[] = use === "stack" || use === "queue" ? [use] : [];
    if (isMemo(moment, object)) declared.push("table");
    return [...new Set([...declared, ...own, ...flat])];
  });
}

function nestedKinds(
  moment: Moment,
  object: HeapObject,
  values: Value[],
  lists: HeapObject[],
  isNamedGraph: boolean,
): Kind[] {
  const { log } = moment;
  const ids = listsIn({ ...moment, step: log.length }, object).map(([, { id }]) => id);
  const isDict = object.shape === "dict";
  const isDeep = lists.some((list) =>
    itemsOf(list, ITEMS_READ).some((item) => isContainer(moment, item)),
  );
  const isMixed = lists.length < values.length || lists.some(({ shape }) => shape === "dict");
  const kinds: Kind[] = arePegs(moment, ids) ? ["pegs"] : [];
  const isGraph = !isDeep && isAdjacency(object, lists);
  if (isGraph && (isDict || isNamedGraph)) kinds.push("graph");
  if (isDeep || (isMixed && !isDict) || (isDict && lists.every(({ shape }) => shape === "dict")))
    kinds.push("tree");
  if (isDict) return [...kinds, "table", "tree"];
  // A table has its rows before its items change. Results are appended whole.
  const isGrown = log.heap.changesOf(object.id).length > 0;
  const isFilled = lists.some(({ id }) =>
    log.heap.changesOf(id).some((index) => log.kind(index) === "set"),
  );
  const isIndexed = (moment.listing.language === "c" && !object.type) || (isFilled && !isGrown);
  return [
    ...kinds,
    isIndexed ? "matrix" : "rows",
    "rows",
    "matrix",
    "tree",
    ...(isGraph ? ["graph" as const] : []),
  ];
}

/** Whether what its lists hold are, at least in part, its own keys. */
function isAdjacency(graph: HeapObject, lists: HeapObject[]): boolean {
  const isDict = graph.shape === "dict";
  const keys = new Set(isDict ? entriesOf(graph, 2000).map(([key]) => adjacencyKey(key)) : []);
  const isKey = (item: Value) =>
    isDict
      ? keys.has(adjacencyKey(item))
      : Number.isInteger(item) && Number(item) >= 0 && Number(item) < graph.length;
  const items = lists.flatMap((list) =>
    list.shape === "dict"
      ? entriesOf(list, ITEMS_READ).map(([key]) => key)
      : itemsOf(list, ITEMS_READ),
  );
  const count = items.filter(
    (item) => isKey(item) || (Array.isArray(item) && isKey(item[0])),
  ).length;
  const isMatrix = !isDict && lists.every(({ length }) => length === graph.length);
  return count > 0 && !isMatrix && count >= items.length * (isDict ? 0.3 : 1);
}

/** A stack is added to and taken from at its end. A queue is taken from at its front. */
function useOf({ log }: Moment, { id, shape, type }: HeapObject): "stack" | "queue" | null {
  if (shape !== "list" || type === "priority_queue") return null;
  let length = log.heap.objectAt(id, log.heap.birthOf(id) + 1)?.length ?? 0;
  let [pushes, pops, shifts, either] = [0, 0, 0, 0];
  for (const index of log.heap.changesOf(id).slice(0, CHANGES_READ)) {
    const event = log.event(index);
    if (event[0] !== "splice") return null;
    const [, , , start, removed, added] = event;
    if (!removed && start === length) pushes++;
    else if (removed !== 1 || added.length) return null;
    else if (length === 1) either++;
    else if (start === length - 1) pops++;
    else if (start === 0) shifts++;
    else return null;
    length += added.length - removed;
  }
  if (type === "deque" && !pops) return "queue";
  if (!pushes || (pops && shifts)) return null;
  return shifts ? "queue" : pops || either ? "stack" : null;
}
