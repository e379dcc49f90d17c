import { printedBy } from "./python";

export default function writeTraces({ provide }) {
  const printed = printedBy("tests.static.write_traces");
  for (const [name, runs] of Object.entries(printed)) provide(name, runs);
}
