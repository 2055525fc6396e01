import { signal } from "@preact/signals";
import type { Offline } from "../../site/messages";

interface SiteStatus {
  /** Of Python's start, from 0 to 1. */
  progress: number;
  failed: boolean;
  offline: Offline | "impossible";
  hasUpdate: boolean;
  /** Whether the browser has promised to keep the games. It is asked at the first one. */
  isKept?: boolean;
}

export const status = signal<SiteStatus>({ progress: 0, failed: false, offline: "storing", hasUpdate: false });

export function report(change: Partial<SiteStatus>): void {
  status.value = { ...status.peek(), ...change };
}
