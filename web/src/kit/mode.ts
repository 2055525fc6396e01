import type { Runtime } from "../site/messages";

const described = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="tablee-site"]')?.content;

/** The files of Python, if these pages come from a static host. */
export const RUNTIME: Runtime | undefined = described ? JSON.parse(described) : undefined;
