/** Who can open a link, judging by its host. */

export type HostScope = "this-computer" | "this-network" | "anyone";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_V6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|internal|test|home\.arpa)$/;

export function hostScopeOf(hostname: string): HostScope {
  if (LOOPBACK.test(hostname)) return "this-computer";
  const isPrivate = [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((form) => form.test(hostname));
  return isPrivate ? "this-network" : "anyone";
}
