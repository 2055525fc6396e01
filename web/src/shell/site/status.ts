import { useLayoutEffect, useState } from "preact/hooks";

export interface SiteStatus {
  /** Of Python's start, from 0 to 1. */
  progress: number;
  failed: boolean;
  /** Whether the site's files are on this device. */
  offline: "storing" | "ready" | "impossible" | "failed";
  hasUpdate: boolean;
  /** Whether the browser has promised to keep the games. It is asked at the first one. */
  isKept?: boolean;
}

let status: SiteStatus = { progress: 0, failed: false, offline: "storing", hasUpdate: false };
const listeners = new Set<(status: SiteStatus) => void>();

export function report(change: Partial<SiteStatus>): void {
  status = { ...status, ...change };
  for (const listener of listeners) listener(status);
}

export function useSiteStatus(): SiteStatus {
  const [, redraw] = useState(status);
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return status;
}
