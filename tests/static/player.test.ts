import { expect, test } from "vitest";
import { PUZZLES } from "@/puzzles/catalogue";
import { SPEEDS } from "@/trace/pace";
import { Player } from "@/trace/player";
import { SlowSource, traces } from "./support";

const classic = traces["all-paths classic"];
const FRAME_MS = 1000 / 60;

function rig(trace = classic) {
  const sources = [];
  const failures = [];
  const open = (sink) => sources[sources.push(new SlowSource(trace, sink)) - 1];
  const listener = { changed() {}, failed: (message) => failures.push(message) };
  const player = new Player(listener);
  player.load(trace.header, open);
  player.setSpeed(PUZZLES[0].speed);
  player.stride.passesOver = PUZZLES[0].passesOver;
  let now = 0;
  /** Plays on a made-up clock, and returns the seconds that passed on it. */
  const playUntil = (done) => {
    const began = now;
    while (!done(player.cursor)) {
      sources.at(-1).deliver();
      now += FRAME_MS;
      player.tick(now);
    }
    return (now - began) / 1000;
  };
  return { player, sources, failures, open, playUntil };
}

test.each(["play", "step", "back", "restart", "end"])("%s starts the run", (control) => {
  const { player, sources } = rig();
  expect(sources).toHaveLength(0);
  player[control]();
  expect(sources).toHaveLength(1);
});

test("controls pressed while loading take effect in order", () => {
  const [early, late] = [rig(), rig()];
  for (const control of ["step", "step", "step", "back"]) {
    early.player[control]();
    late.player[control]();
    late.sources[0].deliver();
  }
  early.sources[0].deliver();
  expect(early.player.cursor.calls).toBe(2);
  expect(early.player.cursor.step).toBe(late.player.cursor.step);
});

test("it pulls only a little ahead", () => {
  const { player, sources } = rig();
  player.step();
  sources[0].deliver();
  expect(player.cursor.log.length).toBe(200);
});

test("the usual pace finds the first path in about 20 seconds, and lingers on it", () => {
  const { player, playUntil } = rig();
  player.play();
  expect(Math.abs(playUntil((cursor) => cursor.solutions === 1) - 20)).toBeLessThan(2);
  const { step } = player.cursor;
  expect(playUntil((cursor) => cursor.step > step)).toBeGreaterThan(1.5);
});

test.each([...SPEEDS.keys()])("speed %i plays to the end and stops", (speed) => {
  const { player, playUntil } = rig();
  player.setSpeed(speed);
  player.play();
  playUntil((cursor) => cursor.atEnd);
  expect([player.moving, player.cursor.solutions]).toEqual([false, 4]);
});

test("Pause stops an End that is under way", () => {
  const { player, sources } = rig();
  player.end();
  expect(player.moving).toBe(true);
  player.pause();
  sources[0].deliver();
  expect([player.moving, player.cursor.step]).toEqual([false, 0]);
});

test("loading another run closes the old one", () => {
  const { player, sources, open } = rig();
  player.end();
  sources[0].deliver();
  player.load(classic.header, open);
  expect([sources[0].closed, player.cursor.log.length]).toEqual([true, 0]);
});

test("events of other code are never added to a log", () => {
  const { player, sources } = rig();
  player.seek(50);
  sources[0].deliver();
  sources[0].sink.begin(traces["first-path classic"].header);
  expect([sources[0].closed, player.cursor.log.length]).toEqual([true, 0]);
  sources[1].deliver();
  expect(player.cursor.step).toBe(50);
});

test("a refused run is reported, and can be tried again", () => {
  const { player, sources, failures } = rig();
  player.play();
  sources[0].sink.fail("No.");
  expect([failures, player.moving]).toEqual([["No."], false]);
  player.step();
  expect(sources).toHaveLength(2);
});
