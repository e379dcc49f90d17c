/** A sheet as the elements of a page. The student's copy holds no answer, even unseen. */

import { make } from "../../base/dom";
import { joinSentences, t } from "../../base/i18n";
import type { Blank, TablePart } from "./call-parts";
import type { Givens } from "./givens";
import type { OutputPart } from "./output";
import type { Sheet } from "./sheet";
import { treeFigure } from "./tree-figure";

export const partTitles = () => ({
  table: t("Trace the calls"),
  tree: t("Fill in the tree"),
  output: t("Give the output"),
});

export type PartName = keyof ReturnType<typeof partTitles>;

/** A program of more lines than this is set in two columns, if hardly any is longer than the other limit. */
const MAX_SINGLE_LINES = 18;
const MAX_COLUMN_CHARACTERS = 44;
const MIN_COLUMN_CHARACTERS = 10;

export function paperOf(sheet: Sheet, parts: PartName[], isKey: boolean): HTMLElement[] {
  const { table, tree, output } = sheet;
  const title = [sheet.name, isKey ? t("Answer key") : t("Worksheet")].filter(Boolean).join(" · ");
  const bodies = {
    table: table && [prose("p", table.prompt), tableOf(table, isKey)],
    tree: tree && [prose("p", tree.prompt), treeFigure(tree, isKey)],
    output: output && [prose("p", output.prompt), ...ruledLines(output, isKey)],
  };
  const sections = parts.map((part, at) =>
    make(
      "section",
      `${part}-part`,
      make("h2", "", `${at + 1}. ${partTitles()[part]}`),
      ...(bodies[part] ?? []),
    ),
  );
  const asksCalls = parts.some((part) => part !== "output");
  const notes = [...(asksCalls ? sheet.conventions : []), isKey ? sheet.remark : ""];
  return [
    make("header", "", make("h1", "", title), isKey ? "" : make("p", "name-line", t("Name"))),
    givensOf(sheet.givens),
    prose("p", joinSentences(notes)),
    ...sections,
  ];
}

/** What is between backticks is code. */
function prose(tag: string, text: string): HTMLElement {
  const pieces = text.split("`").map((piece, at) => (at % 2 ? make("code", "", piece) : piece));
  return make(tag, "", ...pieces);
}

function givensOf({ code, data, input }: Givens): HTMLElement {
  const block = (title: string, lines: string[], isNumbered: boolean) => {
    const rows = lines.map((line, at) =>
      make(
        "span",
        "",
        isNumbered ? make("span", "label", String(at + 1)) : "",
        make("span", "", line || " "),
      ),
    );
    const isNarrow = lines.filter((line) => line.length > MAX_COLUMN_CHARACTERS).length < 3;
    const isSplit = isNarrow && lines.length > MAX_SINGLE_LINES;
    return make(
      "div",
      isSplit ? "split" : "",
      title && make("h2", "", title),
      make("pre", "", ...rows),
    );
  };
  return make(
    "div",
    "given",
    ...code.map(({ name, text }) => block(code.length > 1 ? name : "", text.split("\n"), true)),
    ...data.map(({ name, text }) => block(name, text.trimEnd().split("\n"), false)),
    input.length ? block(t("What is typed"), input, false) : "",
  );
}

function tableOf({ heads, rows }: TablePart, isKey: boolean): HTMLElement {
  const cell = ({ answer, isGiven }: Blank) =>
    answer === null
      ? make("td", "", "—")
      : make("td", isGiven ? "" : "answer", isKey || isGiven ? answer : "");
  const lengths = heads.map((_, column) =>
    Math.max(MIN_COLUMN_CHARACTERS, ...rows.map((row) => row[column]?.answer?.length ?? 0)),
  );
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const titles = heads.map((head, column) => {
    const title = prose("th", head);
    title.style.width = `${(94 * (lengths[column] ?? 0)) / total}%`;
    return title;
  });
  const body = rows.map((row, at) =>
    make("tr", "", make("th", "", String(at + 1)), ...row.map(cell)),
  );
  return make(
    "table",
    "",
    make("thead", "", make("tr", "", make("th", "", "#"), ...titles)),
    make("tbody", "", ...body),
  );
}

function ruledLines({ lines, ruled, remark }: OutputPart, isKey: boolean): HTMLElement[] {
  const answers = isKey ? [...lines, remark] : [];
  return Array.from({ length: ruled }, (_, at) =>
    make("p", at < lines.length && isKey ? "ruled answer" : "ruled", answers[at] ?? ""),
  );
}
