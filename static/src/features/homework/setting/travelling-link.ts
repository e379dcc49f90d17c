/** Which site opens the link that holds a whole assignment, and what a teacher should know of it. */

import { grouped, joinSentences, t } from "../../../base/i18n";
import { hostScopeOf } from "../../sharing/host-scope";

/** Many chat programs cut a longer message. */
const LONG_LINK = 2000;
/** A teacher may paste the address of one of the site's pages. */
const PAGE = /[/](homework|exercises|lessons|examples|class|join|code)([/].*)?$/;

/** The root of the site whose address was typed. Null if it is no web address. */
export function siteRootOf(typed: string): URL | null {
  try {
    const hasScheme = typed.includes("://");
    const url = new URL(hasScheme ? typed : `http://${typed}`);
    if (!/^https?:$/.test(url.protocol) || /\s/.test(typed)) return null;
    const isSecure = !hasScheme && !url.port && hostScopeOf(url.hostname) === "anyone";
    const path = url.pathname.replace(PAGE, "").replace(/[/]*$/, "/");
    return new URL(`${isSecure ? "https:" : url.protocol}//${url.host}${path}`);
  } catch {
    return null;
  }
}

export function whoCanOpen({ host, hostname }: URL, link: string): string {
  const who = {
    "this-computer": t(
      "This link opens for a student who runs Recursion Lab on their own computer, at {host}.",
      { host },
    ),
    "this-network": t("This link opens only on the network that has {host}.", { host }),
    anyone: t("This link opens for anyone who can reach {host}. Nothing is stored there.", {
      host,
    }),
  }[hostScopeOf(hostname)];
  const length = grouped(link.length);
  return joinSentences([
    who,
    link.length > LONG_LINK &&
      t("It has {length} characters, and a chat program may cut it short: the file is safer.", {
        length,
      }),
  ]);
}
