import { useLayoutEffect, useState } from "preact/hooks";

/** The address of a page or a route, under whatever root path the server was given. */
export function urlOf(path: string): URL {
  return new URL(path, document.baseURI);
}

/** To the page of ours that led here, or else home. */
export function goBack(): void {
  if (history.state?.followsOurs) history.back();
  else navigate(".");
}

function currentPath(): string {
  return location.pathname.slice(urlOf(".").pathname.length).replace(/\/$/, "");
}

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", urlOf(path));
  else history.pushState({ followsOurs: true }, "", urlOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The path below the root, with no slash at either end. */
export function usePath(): string {
  const [path, setPath] = useState(currentPath);
  useLayoutEffect(() => {
    const update = () => setPath(currentPath());
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return path;
}

/** Makes every plain link to one of our pages change the page without a reload. */
export function followLinks(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (link.hash || !link.href.startsWith(urlOf(".").href) || link.href.startsWith(urlOf("api/").href)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
