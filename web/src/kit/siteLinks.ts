/** Links, where a host knows only its own files. */

import { options } from "preact";
import { pageUrl } from "./router";

export function adaptLinks(): void {
  // So that a link also works in a new tab.
  const before = options.vnode;
  options.vnode = (node) => {
    const props = node.props as { href?: string };
    if (node.type === "a" && props.href && !/^(#|api\/|\w+:)/.test(props.href)) props.href = pageUrl(props.href).href;
    before?.(node);
  };
}
