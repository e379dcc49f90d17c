/** The variables that are places in an array. */

import { isReference } from "../../trace/values";
import { lookUp, type Moment, type Scope } from "./moment";

export interface Marker {
  name: string;
  place: number;
  /** What the variable holds, if it is a number and no pointer. */
  value: number | null;
}

export interface Markers {
  /** Those of the last call that has any. */
  named: Marker[];
  isNow: boolean;
  /** Where the parameters of the calls before it stand. */
  waiting: number[];
}

export function markersOf(moment: Moment, id: number): Markers {
  const markers: Markers = { named: [], isNow: false, waiting: [] };
  for (const scope of [...moment.scopes].reverse()) {
    const own = markersIn(moment, scope, id);
    if (markers.named.length) {
      const params = own.filter(({ name }) => scope.callee?.params.includes(name));
      if (params.length === 1) markers.waiting.push(...params.map(({ place }) => place));
    } else if (own.length) Object.assign(markers, { named: own, isNow: scope.standing === "now" });
  }
  return markers;
}

/** The names that a call's function uses as places in an object. */
export function indexNames(moment: Moment, scope: Scope, id: number): string[] {
  return indexedBy(moment, scope, id).flatMap(({ names }) => names);
}

function indexedBy(moment: Moment, scope: Scope, id: number): { start: number; names: string[] }[] {
  return Object.entries(scope.callee?.indexes ?? {}).flatMap(([path, names]) => {
    const array = lookUp(moment, scope, path);
    if (!isReference(array) || array.ref !== id) return [];
    return [{ start: typeof array.at === "number" ? array.at : 0, names }];
  });
}

function markersIn(moment: Moment, scope: Scope, id: number): Marker[] {
  const markers = new Map<string, Marker>();
  for (const { start, names } of indexedBy(moment, scope, id)) {
    for (const name of names) {
      const value = lookUp(moment, scope, name);
      if (typeof value !== "number" || !Number.isInteger(value)) continue;
      markers.set(name, { name, place: start + value, value });
    }
  }
  const { indexes, lengths } = scope.callee ?? {};
  for (const [name, value] of scope.variables) {
    if (!isReference(value) || value.ref !== id || typeof value.at !== "number") continue;
    const isWholeArray =
      !value.at &&
      (indexes?.[name] || lengths?.[name] || name === moment.log.heap.detailOf(id).name);
    if (!isWholeArray) markers.set(name, { name, place: value.at, value: null });
  }
  return [...markers.values()];
}
