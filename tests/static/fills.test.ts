import { expect, test } from "vitest";
import { Fills } from "@/canvas/fills";
import { heated } from "@/canvas/heat";
import { cursorOf, fc, PUZZLES, setupOf, traces } from "./support";

const looks = fc.subarray(["array", "peek", "heat"]);
const moves = fc.array(fc.tuple(fc.integer({ min: -40, max: 90 }), fc.option(looks, { freq: 2 })), {
  minLength: 20,
  maxLength: 40,
});

test.each(Object.entries(traces))(
  "%s: repainting what moved gives the whole picture",
  (_, trace) => {
    fc.assert(
      fc.property(moves, (walk) => {
        const [cursor, setup, kept] = [cursorOf(trace), setupOf(trace), new Fills()];
        const corners = [
          [0, 0],
          [cursor.rows - 1, cursor.cols - 1],
        ];
        let switches = {};
        for (const [distance, look] of walk) {
          cursor.seek(cursor.step + distance);
          if (look) switches = Object.fromEntries(look.map((name) => [name, true]));
          const [plain] = PUZZLES[trace.puzzle].paintings({ setup, cursor, switches, tool: "" });
          const painting = switches.heat ? heated(plain, cursor) : plain;
          const whole = new Fills();
          whole.update(painting, ...corners);
          kept.update(painting, ...corners);
          expect(kept.pixels.join()).toBe(whole.pixels.join());
        }
      }),
      { numRuns: 5 },
    );
  },
);
