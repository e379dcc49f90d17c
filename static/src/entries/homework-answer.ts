/** Wires one exercise of a student's assignment together. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { openAnswerPage } from "../features/homework/student/answer-page";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
openAnswerPage(readJson("config"), frames);
attachLanguageSwitch();
frames.run();
