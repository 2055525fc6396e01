import type { TableInfo } from "../../generated/tables";
import { Share } from "../share/Share";
import { useShellWords } from "../words";

export function Invite({ table }: { table: TableInfo }) {
  const words = useShellWords();
  return (
    <section class="panel">
      <h2>{words.sendLink}</h2>
      <Share
        path={`t/${table.id}`}
        label={words.tableLink}
        beside={(typed) => (
          <>
            {typed ? (
              <p class="shell-hint">
                {words.goTo} <strong>{typed}</strong> {words.andTypeCode}
              </p>
            ) : (
              <p class="shell-hint">{words.otherWindow}</p>
            )}
            <p class="lobby-code">{table.code?.replace(/^\d{4}/, "$& ")}</p>
          </>
        )}
      />
    </section>
  );
}
