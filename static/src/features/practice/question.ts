export type { Key, Posed, Question } from "../questions/question";

export const letterOf = (index: number): string => String.fromCharCode(65 + index);
