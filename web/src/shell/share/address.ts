import { api } from "../api";
import { useLoaded } from "../loading";
import { urlOf } from "../router";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export interface Address {
  /** Of the home page, with its final slash. */
  root: string;
  /** Why other devices cannot use it. */
  obstacle?: "localOnly" | "noNetwork";
}

async function sharedAddress(): Promise<Address> {
  const root = urlOf(".").href;
  if (!THIS_COMPUTER.test(location.hostname)) return { root };
  const { lan, lan_url } = await api.server();
  return lan_url ? { root: lan_url.replace(/\/?$/, "/") } : { root, obstacle: lan ? "noNetwork" : "localOnly" };
}

/** Where other devices find this server, which is not where a host at localhost finds it. */
export function useSharedAddress(): Address | undefined {
  const { value, problem } = useLoaded("address", sharedAddress);
  return problem ? { root: urlOf(".").href } : value;
}
