/** Questions about any run, made from its log. Nothing here moves the page's cursor. */

export { localize, type Message } from "./message";
export { localized, type Question, type RawQuestion, typedQuestion } from "./question";
export {
  findQuestion,
  firstOfKind,
  type Run,
  runOf,
} from "./selection";
