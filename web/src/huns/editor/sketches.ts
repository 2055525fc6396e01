import { useEffect, useRef, useState } from "preact/hooks";
import type { Sketch } from "../../generated/huns";
import { type Language, useLanguage } from "../../kit/i18n";
import { problemOf, type Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { learn } from "./phrase";
import type { Row } from "./rows";

const RETRY_MS = 3000;

const known = new Map<string, Sketch>();

const keyOf = (row: Row, language: Language) => language + JSON.stringify(row);

export const knownSketch = (row: Row, language: Language) => known.get(keyOf(row, language));

/** Asks for those that are not known yet. */
export async function sketchAll(rows: Row[], language: Language): Promise<void> {
  const cards = rows.filter((row) => !knownSketch(row, language));
  if (cards.length === 0) return;
  const sketches = await call("POST huns/sketches", { language }, { file: new Blob([JSON.stringify({ cards })]) });
  for (const [at, row] of cards.entries()) known.set(keyOf(row, language), sketches[at] as Sketch);
  for (const { phrases } of sketches) learn(phrases);
}

/** Each row as the server draws it. A card keeps its last drawing until it has a new one. */
export function useSketches(rows: Row[]): [(row: Row) => Sketch | undefined, Refusal | undefined] {
  const language = useLanguage();
  const last = useRef(new Map<string | undefined, Sketch>()).current;
  const isAsking = useRef(false);
  const [answer, setAnswer] = useState<{ problem?: Refusal }>({});
  const missing = rows.filter((row) => !knownSketch(row, language));
  for (const id of last.keys()) if (!rows.some((row) => row.id === id)) last.delete(id);

  useEffect(() => {
    if (missing.length === 0 || isAsking.current) return;
    isAsking.current = true;
    const settle = (problem?: Refusal) => {
      isAsking.current = false;
      setAnswer({ problem });
    };
    sketchAll(missing, language).then(
      () => settle(),
      (thrown) => {
        setAnswer({ problem: problemOf(thrown) });
        setTimeout(() => settle(problemOf(thrown)), RETRY_MS);
      },
    );
  }, [missing.map((row) => keyOf(row, language)).join(), answer]);

  function sketchOf(row: Row): Sketch | undefined {
    const fresh = knownSketch(row, language);
    if (fresh) last.set(row.id, { ...fresh, face: fresh.face ?? last.get(row.id)?.face ?? null });
    return last.get(row.id);
  }
  return [sketchOf, answer.problem];
}
