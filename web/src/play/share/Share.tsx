import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { pageUrl, urlOf } from "../../kit/router";
import { stored } from "../../kit/stored";
import { ticketTo } from "../../link/peers";
import { can } from "../../link/way";
import { typed, useSharedAddress } from "./address";
import { QrCode } from "./QrCode";
import css from "./share.module.css";

/** A link, or any line of text, to copy or to share. */
export function LinkField({ link, label }: { link: string; label: string }) {
  const words = useShellWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const select = () => field.current?.select();

  async function copy() {
    select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="shell-row">
      <input ref={field} class="input" readOnly aria-label={label} value={link} onFocus={select} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {copied ? words.copied : words.copy}
      </button>
      {"share" in navigator && (
        // Closing the system's sheet counts as a failure.
        <button
          type="button"
          class="button icon"
          aria-label={words.share}
          onClick={() => navigator.share(link.startsWith("http") ? { url: link } : { text: link }).catch(() => {})}
        >
          <Icon name="share" />
        </button>
      )}
    </div>
  );
}

export interface ShareProps {
  path: string;
  label: string;
  /** The key of the room that it leads into, for a link that needs its ticket. */
  room?: string;
  isInvitation?: boolean;
  /** What stands beside the QR code, given the server's address as people would type it, if they can reach it. */
  beside(typed: string | undefined): ComponentChildren;
}

/** Of the computer's addresses, the one that the host found to work. */
const chosen = stored("address", v.string(), "");

/** One of our pages as a QR code and a link, at an address that other devices can reach where there is one. */
export function Share({ path, label, room, isInvitation, beside }: ShareProps) {
  const words = useShellWords();
  const address = useSharedAddress();
  const ticket = room && ticketTo(room);
  if (!address || !(can.invite || ticket)) return null;
  const { others, obstacle } = address;
  const root = others.includes(chosen.value) ? chosen.value : address.root;
  const link = root + pageUrl(path, ticket).href.slice(urlOf(".").href.length);
  return (
    <div class={css.share} data-part="share" data-invitation={isInvitation ? link : undefined}>
      {obstacle && (
        <p class="shell-note">
          {words[obstacle]} {obstacle === "localOnly" && <code>--lan</code>}
        </p>
      )}
      <div class={css.ways} data-part="ways">
        {!obstacle && <QrCode text={link} />}
        <div>{beside(obstacle ? undefined : typed(root))}</div>
      </div>
      <LinkField key={link} link={link} label={label} />
      {others.length > 0 && (
        <label class={`${css.others} shell-hint`}>
          {words.otherAddress}
          <select class="input" value={root} onChange={(event) => chosen.set(event.currentTarget.value)}>
            {[address.root, ...others].map((each) => (
              <option key={each} value={each}>
                {typed(each)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
