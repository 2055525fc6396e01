import type { Runtime } from "../site/messages";

function described(name: string) {
  const content = globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
  return content ? JSON.parse(content) : undefined;
}

/** The files of Python, if these pages come from a static host. */
export const RUNTIME: Runtime | undefined = described("tablee-site");

/** What the site's publisher named. Where a list is missing, Trystero's own applies. */
export const SERVICES: { relays?: string[]; iceServers?: RTCIceServer[] } = described("tablee-services") ?? {};
