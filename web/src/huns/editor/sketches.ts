import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Sketch } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { problemOf, type Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { learn } from "./phrase";
import type { Row } from "./rows";

const RETRY_MS = 3000;

const known = new Map<string, Sketch>();

/** Each row as the server draws it. The card that is open keeps its last drawing until it has a new one. */
export function useSketches(
  rows: Row[],
  opened: string | undefined,
): [(row: Row) => Sketch | undefined, Refusal | undefined] {
  const language = useLanguage();
  const last = useMemo((): { sketch?: Sketch } => ({}), [opened]);
  const isAsking = useRef(false);
  const [answer, setAnswer] = useState<{ problem?: Refusal }>({});
  const keyOf = (row: Row) => language + JSON.stringify(row);
  const missing = rows.filter((row) => !known.has(keyOf(row)));

  useEffect(() => {
    if (missing.length === 0 || isAsking.current) return;
    isAsking.current = true;
    const settle = (problem?: Refusal) => {
      isAsking.current = false;
      setAnswer({ problem });
    };
    call("POST huns/sketches", { language }, { file: new Blob([JSON.stringify({ cards: missing })]) }).then(
      (sketches) => {
        for (const [at, row] of missing.entries()) known.set(keyOf(row), sketches[at] as Sketch);
        for (const { phrases } of sketches) learn(phrases);
        settle();
      },
      (thrown) => {
        setAnswer({ problem: problemOf(thrown) });
        setTimeout(() => settle(problemOf(thrown)), RETRY_MS);
      },
    );
  }, [missing.map(keyOf).join(), answer]);

  function sketchOf(row: Row): Sketch | undefined {
    const fresh = known.get(keyOf(row));
    if (row.id !== opened) return fresh;
    if (fresh) last.sketch = { ...fresh, face: fresh.face ?? last.sketch?.face ?? null };
    return last.sketch;
  }
  return [sketchOf, answer.problem];
}
