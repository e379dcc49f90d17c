/** Linked lists, each in a row. */

import { NONE } from "../../trace/log";
import { cellWidthFor, Figure, GAP_TEXT, type LineStyle, type Point, pillWidth } from "./figure";
import { stubKey } from "./node-calls";
import { NODE_HEIGHT, type NodeScene, OLD_LINK } from "./node-scene";
import { nullText } from "./species";
import { isBackLink, type Key, type Vertex, walk } from "./vertices";
import { GAP, slotOf, windowOf } from "./window";

const MAX_ROWS = 4;
const LINK_LENGTH = 34;
/** Over a row there is room for two lines of variables, and under it for curved links and results. */
const ABOVE = 34;
const BELOW = 46;

const nextOf = (vertex: Vertex | null | undefined): Key | null =>
  vertex?.links.find((link) => !isBackLink(link))?.to ?? null;

/** Nodes keep the order that they had when the outermost call began, however it relinks them. */
function rowsOf(scene: NodeScene): Key[][] {
  const { reading, moment, visits } = scene;
  const { vertices } = scene.walk;
  const rows: Key[][] = [];
  const placed = new Set<Key>();
  const follow = (start: Key, among: Map<Key, Vertex>) => {
    const chain = [];
    for (let key: Key | null = start; key !== null && among.has(key) && !placed.has(key); ) {
      placed.add(key);
      chain.push(key);
      key = nextOf(among.get(key));
    }
    return chain;
  };
  const add = (chain: Key[], among: Map<Key, Vertex>) => {
    const next = nextOf(among.get(chain.at(-1) ?? ""));
    const row = rows.find((keys) => next !== null && keys[0] === next);
    if (row) row.unshift(...chain);
    // A node that is being made does not get a row to itself.
    else if (chain.length === 1 && rows.length) rows[0]?.push(...chain);
    else if (chain.length) rows.push(chain);
  };
  if (visits.episode !== NONE) {
    const then = walk(reading, [...visits.starts, ...scene.held], visits.episode);
    for (const start of [...visits.starts, ...then.roots])
      add(follow(start, then.vertices), then.vertices);
  }
  for (const [key, vertex] of vertices) {
    if (placed.has(key)) continue;
    const chain = follow(key, vertices);
    const row = rows.find((keys) => keys.includes(scene.walk.parents.get(vertex.key) ?? ""));
    if (row) row.splice(row.indexOf(scene.walk.parents.get(key) ?? "") + 1, 0, ...chain);
    else add(chain, vertices);
  }
  // What nothing can reach is kept until the call that dropped it is over.
  const isKept = (key: Key) =>
    vertices.has(key) || scene.isOpen || moment.returned === visits.episode;
  return rows.map((row) => row.filter(isKept)).filter((row) => row.length);
}

export function chainFigure(scene: NodeScene, width: number): Figure {
  const figure = new Figure();
  const { moment, reading, focus } = scene;
  const all = rowsOf(scene);
  const vertexOf = (key: Key) => reading.vertexAt(key, moment.step);
  const node = cellWidthFor(
    all.flatMap((row) => row.slice(0, 12).map((key) => vertexOf(key)?.label() ?? "")),
    34,
  );
  const pitch = node + LINK_LENGTH;
  const focusRow = all.findIndex((row) => focus !== undefined && row.includes(focus));
  const rows = windowOf(all.length, [focusRow], MAX_ROWS + 1).flatMap((row) =>
    all[row] ? [all[row]] : [],
  );
  const windows = rows.map((row) => {
    const tagged = row.flatMap((key, place) => (scene.tagsOf(key)[0]?.isNow ? [place] : []));
    const at = row.indexOf(focus ?? "");
    return windowOf(
      row.length,
      [at, ...tagged, ...(at < 0 ? [] : [at - 1, at + 1])],
      (width + LINK_LENGTH - 24) / pitch,
    );
  });
  const centre = (row: number, slot: number): Point => [
    12 + slot * pitch + node / 2,
    ABOVE + NODE_HEIGHT / 2 + row * (ABOVE + NODE_HEIGHT + BELOW),
  ];
  const centreOf = (key: Key): Point | null => {
    const row = rows.findIndex((keys) => keys.includes(key));
    return row < 0 ? null : centre(row, slotOf(windows[row] ?? [], rows[row]?.indexOf(key) ?? 0));
  };
  for (const [row, slots] of windows.entries()) {
    for (const [slot, place] of slots.entries()) {
      const [x, y] = centre(row, slot);
      const vertex = place === GAP ? null : vertexOf(rows[row]?.[place] ?? "");
      figure.extendTo(x + node / 2, y + NODE_HEIGHT / 2 + BELOW - 4);
      if (!vertex) {
        figure.text(GAP_TEXT, x, y, { ink: "muted" });
        continue;
      }
      const hasTwo = vertex.links.length > 1;
      for (const link of [...scene.lostBy(vertex), ...vertex.links]) {
        const isLost = !vertex.links.includes(link);
        const style = isLost ? OLD_LINK : scene.styleOf(vertex, link);
        const to = link.to === null ? null : centreOf(link.to);
        const lane = hasTwo ? (isBackLink(link) ? 6 : -6) : to && to[0] < x ? 5 : -5;
        if (to) drawLink(figure, [x, y], to, node, pitch, lane, style);
        else if (link.to === null && !isLost && !isBackLink(link)) {
          drawNull(figure, scene, stubKey(vertex.key, link.name), [x, y], style);
        }
      }
      const box = { x: x - node / 2, y: y - NODE_HEIGHT / 2, width: node, height: NODE_HEIGHT };
      scene.drawNode(figure, vertex, box, 5);
      for (const [line, { text, isNow }] of scene.tagsOf(vertex.key).entries()) {
        figure.small(text, x, box.y - 9 - 14 * line, {
          ink: isNow ? "now" : "text",
          maxWidth: pitch - 2,
        });
      }
      const result = scene.resultOf(vertex.key);
      if (result)
        figure.pill(
          `→${result}`,
          Math.max(1, x - pillWidth(`→${result}`) / 2),
          y + 47,
          "returnedTint",
        );
    }
  }
  return figure;
}

/** `lane` keeps two links between the same neighbours apart. */
function drawLink(
  figure: Figure,
  [x, y]: Point,
  [toX, toY]: Point,
  node: number,
  pitch: number,
  lane: number,
  style: LineStyle,
): void {
  const arrow = { ...style, heads: "end" } as const;
  const [side, bottom] = [Math.sign(toX - x), y + NODE_HEIGHT / 2];
  if (toY !== y) {
    const down = (Math.sign(toY - y) * NODE_HEIGHT) / 2;
    figure.line(
      [
        [x + side * 10, y + down],
        [toX - side * 10, toY - down],
      ],
      arrow,
    );
  } else if (side && Math.abs(toX - x) < 1.5 * pitch) {
    figure.line(
      [
        [x + (side * node) / 2, y + lane],
        [toX - (side * node) / 2, y + lane],
      ],
      arrow,
    );
  } else {
    const [from, to] = [x + (side || 1) * 10, toX - (side || 1) * 10];
    figure.line(
      [
        [from, bottom],
        [(from + to) / 2, bottom + 42],
        [to, bottom + 1],
      ],
      { ...arrow, isCurved: true },
    );
  }
}

function drawNull(
  figure: Figure,
  scene: NodeScene,
  stub: string,
  [x, y]: Point,
  style: LineStyle,
): void {
  const text = nullText(scene.moment);
  const tone = scene.toneOf(stub);
  const result = scene.resultOf(stub);
  figure.line(
    [
      [x, y + NODE_HEIGHT / 2],
      [x, y + 22],
    ],
    style,
  );
  if (tone === "plain")
    figure.small(text, x, y + 30, { size: 11, ink: style.ink === "now" ? "now" : "muted" });
  else figure.pill(result ? `${text}→${result}` : text, x - pillWidth(text) / 2, y + 30, tone);
}
