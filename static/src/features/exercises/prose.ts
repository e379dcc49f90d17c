/** An exercise's words: plain text, with `code` in backticks. */

import { make } from "../../base/dom";

export const withCode = (text: string): (Node | string)[] =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", "", part) : part));

/** A blank line ends a paragraph. */
export const paragraphsOf = (text: string): HTMLElement[] =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => make("p", "", ...withCode(paragraph)));
