import { useRef, useState } from "preact/hooks";
import { api } from "../api";
import { useLoaded } from "../loading";
import { urlOf } from "../router";
import { useShellWords } from "../words";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The link to send, at an address that other devices can reach where there is one. */
export function Invite({ id }: { id: string }) {
  const words = useShellWords();
  const server = useLoaded("server", api.server).value;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const local = LOOPBACK.test(location.hostname);
  const link = local && server?.lan_url ? `${server.lan_url.replace(/\/$/, "")}/t/${id}` : urlOf(`t/${id}`).href;

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <section class="panel lobby-invite">
      <h2>{words.sendLink}</h2>
      <div class="lobby-link">
        <input
          ref={field}
          class="input"
          readOnly
          aria-label={words.tableLink}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied ? words.copied : words.copy}
        </button>
      </div>
      {local && server && !server.lan && (
        <p class="shell-hint">
          {words.localOnly} <code>scripts/serve --lan</code>
        </p>
      )}
    </section>
  );
}
