import { attachLanguageSwitch } from "../input/language";

attachLanguageSwitch();
