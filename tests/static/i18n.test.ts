import { expect, test } from "vitest";
import { joinSentences } from "../../static/src/base/i18n";

test("sentences are joined by a space in English, and by none in Chinese", () => {
  expect(joinSentences(["", "**One.**", "", "Two."])).toBe("**One.** Two.");
  expect(joinSentences(["", "**输出相同。**", "结果：甲。 乙。", "完。"])).toBe(
    "**输出相同。**结果：甲。 乙。完。",
  );
});
