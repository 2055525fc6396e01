import { useLoaded } from "../../kit/loading";
import { urlOf } from "../../kit/router";
import { call } from "../../link/call";
import { can } from "../../link/way";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export interface Address {
  /** Of the home page, with its final slash. */
  root: string;
  /** The server's other addresses, for when a phone cannot reach the first. */
  others: string[];
  /** Why other devices cannot use it. */
  obstacle?: "localOnly" | "noNetwork";
}

async function sharedAddress(): Promise<Address> {
  const root = urlOf(".").href;
  if (!can.invite || !THIS_COMPUTER.test(location.hostname)) return { root, others: [] };
  const { lan, lan_url, name_url, other_urls } = await call("GET server", {});
  if (!lan_url) return { root, others: [], obstacle: lan ? "noNetwork" : "localOnly" };
  return { root: lan_url, others: name_url ? [name_url, ...other_urls] : other_urls };
}

/** Where other devices find this server, which is not where a host at localhost finds it. */
export function useSharedAddress(): Address | undefined {
  const { value, problem } = useLoaded("address", sharedAddress);
  return problem ? { root: urlOf(".").href, others: [] } : value;
}

/** An address as people would type it. */
export const typed = (root: string) => root.replace(/^http:\/\/|\/$/g, "");
