import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { guessLanguage, namedFiles } from "../../static/src/features/playground/language";
import { readCodeLink } from "../../static/src/features/playground/link";
import { draftOf } from "../../static/src/trace/draft";

test.each([
  ["cpp", "#include<bits/stdc++.h>\nint main(){}"],
  ["cpp", "#include <cstdio>\nint main(){}"],
  ["cpp", "#include <stdio.h>\nvoid swap(int &a, int &b) {}"],
  ["cpp", "#include <stdio.h>\nvoid add(Node *&root, int n)\n{\n}"],
  ["cpp", "int sum(int n, int total = 0) {\n  return total;\n}"],
  ["cpp", "class Solution {\npublic:\n  int f(int n) { return n; }\n};"],
  ["cpp", "int depth(TreeNode* root) {\n  return 0;\n}"],
  ["cpp", "int f(vector<int> v) {\n  return 0;\n}"],
  ["c", '#include <stdio.h>\n// cout << x;\nint main() { puts("std::cin >> n"); }'],
  ["c", "int main() {\n  int new = 1, class = 2;\n  if (new & class) { f(new, &class); }\n}"],
  ["c", "int main() {\n  for (int i = 0; i < 3; i++) { scanf(s, &i); }\n}"],
  ["c", "typedef struct TreeNode TreeNode;\nint depth(TreeNode *root) {\n}"],
  ["python", "class Solution:\n    def f(self, a):\n        return a[::2] + a[i::k]"],
  ["python", 'def f():\n    """class A { int x; }"""\n    print(1)'],
])("pasted code is guessed to be %s: %s", (language, source) => {
  expect(guessLanguage(draftOf(source))).toBe(language);
});

test("C with a file of C++ beside it is C++, and pasted C++ is main.cpp", () => {
  const named = (...names) => draftOf(names.map((name) => ({ name, text: "" })));
  expect(guessLanguage(named("a.h", "a.c", "b.CC"))).toBe("cpp");
  expect(guessLanguage(named("a.h", "a.c"))).toBe("c");
  expect(namedFiles(draftOf("#include <iostream>"))[0].name).toBe("main.cpp");
});

test("a link to a program in C++ keeps its language", () => {
  const link = readFileSync(`${import.meta.dirname}/../samples/cpp-link-v2.txt`, "utf8").trim();
  expect(readCodeLink(new URL(link, "http://lab.test"))).toEqual({
    ...draftOf("int main() { cout << 1; }"),
    language: "cpp",
  });
});
