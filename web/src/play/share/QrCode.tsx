import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import css from "./share.module.css";

const QUIET_ZONE = 4;

async function draw(text: string): Promise<{ size: number; path: string }> {
  const { encode } = await import("uqr");
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
}

/** Dark on white in both themes, as cameras expect. */
export function QrCode({ text }: { text: string }) {
  const words = useShellWords();
  const code = useLoaded(text, () => draw(text)).value;
  return (
    <div class={css.qr} data-part="qr">
      {code && (
        <svg viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={words.qrCode}>
          <path d={code.path} />
        </svg>
      )}
    </div>
  );
}
