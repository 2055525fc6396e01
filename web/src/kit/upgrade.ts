import { urlOf } from "./router";

/** The name of the page's script, which holds a digest of every other file. */
const entryOf = (html: string) => /<script[^>]* src="([^"]+)"/.exec(html)?.[1];

/** Reloads the page if that would bring another version of it, once for each version. Settles only if it does not. */
export async function reloadIfUpgraded(): Promise<void> {
  const answer = await fetch(urlOf("."), { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => null);
  const entry = answer?.ok && entryOf(await answer.text());
  if (!entry || entry === entryOf(document.head.innerHTML) || entry === history.state?.reloadedFor) return;
  history.replaceState({ ...history.state, reloadedFor: entry }, "");
  location.reload();
  await new Promise(() => {});
}
