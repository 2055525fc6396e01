import type { CardFace, Material } from "../../generated/huns";

export interface Print {
  face: CardFace;
  /** The player counts that use this print; empty when all of those being printed do. */
  counts: number[];
}

/** Each card of these games once, or once for each way that it reads when its numbers depend on the count. */
export function printsOf(games: Material[]): Print[] {
  const byId = games.map(({ players, cards }) => ({ players, faces: new Map(cards.map((face) => [face.id, face])) }));
  return (games.at(-1)?.cards ?? []).flatMap(({ id }) => {
    const versions = new Map<string, Print>();
    for (const { players, faces } of byId) {
      const face = faces.get(id);
      if (!face) continue;
      const key = JSON.stringify(face);
      versions.set(key, { face, counts: [...(versions.get(key)?.counts ?? []), players] });
    }
    return [...versions.values()].map((print) =>
      print.counts.length < games.length ? print : { ...print, counts: [] },
    );
  });
}
