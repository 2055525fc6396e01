import { useLayoutEffect, useState } from "preact/hooks";
import { RUNTIME } from "./mode";

/** The address of a page or a route, under whatever root path the server was given. */
export function urlOf(path: string): URL {
  return new URL(path, document.baseURI);
}

/** The pages that can show what is on another device. */
const OF_A_ROOM = /^[rt]\/|\/(replay|pad|print)$/;

let carried: string | undefined;

/** From now on, this page is a guest's. Those pages' addresses carry the ticket, and any other is loaded anew. */
export function carryTicket(ticket: string): void {
  carried = ticket;
}

/** A static host has no file at a page's path, so there the path goes in the query. */
export function pageUrl(path: string, ticket = carried): URL {
  const given = urlOf(path);
  const page = given.pathname.slice(urlOf(".").pathname.length);
  const url = RUNTIME && page ? urlOf(`./?page=${page}${given.search.replace("?", "&")}${given.hash}`) : given;
  const fragment = new URLSearchParams(url.hash.slice(1));
  if (ticket && OF_A_ROOM.test(url.searchParams.get("page") ?? "") && !fragment.has("via")) {
    url.hash = `${url.hash}${url.hash && "&"}via=${ticket}`;
  }
  return url;
}

/** To the page of ours that led here, or else home. */
export function goBack(): void {
  if (history.state?.followsOurs) history.back();
  else navigate(".");
}

function currentPath(): string {
  if (RUNTIME) return new URLSearchParams(location.search).get("page") ?? "";
  return location.pathname.slice(urlOf(".").pathname.length).replace(/\/$/, "");
}

/** Changes what a reload would open, and leaves the page as it is. */
export function rewriteAddress(path: string, ticket?: string): void {
  history.replaceState(history.state, "", pageUrl(path, ticket));
}

export function dropFragment(): void {
  rewriteAddress(location.pathname + location.search);
}

export function navigate(path: string, { replace = false } = {}): void {
  if (carried && !pageUrl(path).hash) return void location.assign(pageUrl(path));
  const { forDialogs, ...state } = history.state ?? {};
  if (replace) rewriteAddress(path);
  else history[forDialogs ? "replaceState" : "pushState"]({ ...state, followsOurs: true }, "", pageUrl(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

function useAddress<T>(read: () => T): T {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = () => setValue(read());
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return value;
}

/** The path below the root, with no slash at either end. */
export function usePath(): string {
  return useAddress(currentPath);
}

/** One parameter of the address's query. */
export function useParameter(name: string): string | null {
  return new URLSearchParams(useAddress(() => location.search)).get(name);
}

/** Makes every plain link to one of our pages change the page without a reload. */
export function followLinks(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (![`#via=${carried}`, ""].includes(link.hash)) return;
    if (!link.href.startsWith(urlOf(".").href) || link.href.startsWith(urlOf("api/").href)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
