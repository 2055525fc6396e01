/** Links, where a host knows only its own files. */

import { options } from "preact";
import { pageUrl, urlOf } from "../../kit/router";
import { request } from "../api";

export function adaptLinks(): void {
  // So that a link also works in a new tab.
  const before = options.vnode;
  options.vnode = (node) => {
    const props = node.props as { href?: string };
    if (node.type === "a" && props.href && !/^(#|api\/|\w+:)/.test(props.href)) props.href = pageUrl(props.href).href;
    before?.(node);
  };

  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const api = urlOf("api/").href;
    if (!link?.href.startsWith(api)) return;
    event.preventDefault();
    const file = new Blob([JSON.stringify(await request(link.href.slice(api.length)))], { type: "application/json" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: link.download }).click();
  });
}
