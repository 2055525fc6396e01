import { useShellWords } from "../../kit/i18n/shell";
import { Share, type ShareProps } from "./Share";
import css from "./share.module.css";

/** In groups that are easy to read out. */
export const spaced = (code: string) => code.replace(code.length % 3 ? /\d{4}(?!$)/g : /\d{3}(?!$)/g, "$& ");

/** Every way in to a table or a room. */
export function Invite({ code, ...shared }: Omit<ShareProps, "beside"> & { code: string | null }) {
  const words = useShellWords();
  const beside = (typed: string | undefined) =>
    code ? (
      <>
        {typed ? (
          <p class="shell-hint">
            {words.goTo} <strong>{typed}</strong> {words.andTypeCode}
          </p>
        ) : (
          <p class="shell-hint">{words.otherWindow}</p>
        )}
        <p class={css.code} data-part="code">
          {spaced(code)}
        </p>
      </>
    ) : (
      <p class="shell-hint">{words.noCodeNow}</p>
    );
  return <Share {...shared} beside={beside} />;
}
