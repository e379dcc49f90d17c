/** Wires an example's page together. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachShowToClass } from "../features/classroom/attach";
import { Coaching } from "../features/examples/coaching";
import { attachControls } from "../features/examples/controls";
import { Example, type ExampleConfig } from "../features/examples/example";
import { replayPanels } from "../features/replay/replay-panels";
import { attachSharing } from "../features/sharing/attach";
import { siteOf } from "../session/config";

useCatalogue(readJson("messages"));
const config = readJson<ExampleConfig>("config");
const frames = new FrameLoop();
const example = new Example(config.traces, frames.request);
const panels = replayPanels(example, config);
const coaching = new Coaching(example, config);
frames.add(...panels, coaching);
attachControls(example, siteOf(config));
attachSharing(example, config);
attachShowToClass(example, config);
attachLanguageSwitch();
void example.openLink().then(() => coaching.followLink());
frames.run();
