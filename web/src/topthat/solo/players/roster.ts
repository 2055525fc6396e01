/** The people who share this device. Until someone is added, its progress has no name, and nobody is asked for one. */

import * as v from "valibot";
import type { Face } from "../../../generated/tables";
import { stored, union } from "../../../kit/stored";
import { type Joiner, KeptFace } from "../../../link/device";
import { newSecret } from "../../../link/secret";
import { merged, NONE, Progress } from "../earned";

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

const Kept = v.object({
  name: v.pipe(v.string(), v.maxLength(400)),
  face: KeptFace,
  /** When the name and the face were chosen. Between two copies, the later choice stands. */
  namedMs: v.pipe(v.number(), v.safeInteger()),
  progress: Progress,
  tutored: v.boolean(),
  /** The ids that other devices gave the same child. */
  also: v.optional(v.array(Id)),
});
type Kept = v.InferOutput<typeof Kept>;
type Earned = Pick<Kept, "progress" | "tutored">;
type ById = Record<string, Kept>;

export interface Player extends Earned {
  id: string;
  name: string | null;
  face: Face | null;
}

export const UNNAMED = "";
const NOTHING: Earned = { progress: NONE, tutored: false };

const together = (ours: Earned, theirs: Earned): Earned => ({
  progress: merged(ours.progress, theirs.progress),
  tutored: ours.tutored || theirs.tutored,
});

const looksOf = ({ name, face }: Kept) => `${face.character} ${name.toLowerCase()}`;

/** A child who was added on each of two devices is known by having the same name and the same character. */
function mergedPlayers(ours: ById, theirs: ById): ById {
  const all = { ...ours };
  for (const [theirId, their] of Object.entries(theirs)) {
    const theirIds = [theirId, ...(their.also ?? [])];
    const isKnown = (id: string) => [id, ...(ours[id]?.also ?? [])].some((each) => theirIds.includes(each));
    const isDouble = (id: string) => !theirs[id] && looksOf(ours[id] as Kept) === looksOf(their);
    const id = ours[theirId]
      ? theirId
      : (Object.keys(ours).find(isKnown) ?? Object.keys(ours).find(isDouble) ?? theirId);
    const our = all[id] ?? their;
    const also = union(our.also ?? [], theirIds).filter((each) => each !== id);
    const later = their.namedMs > our.namedMs ? their : our;
    all[id] = { ...later, ...together(our, their), ...(also.length > 0 && { also }) };
  }
  return all;
}

export const named = stored("topthat.players", v.record(Id, Kept), {}, { merge: mergedPlayers });
export const unnamedProgress = stored("topthat.progress", Progress, NONE, { merge: merged });
export const unnamedTutored = stored("topthat.tutored", v.boolean(), false, { merge: (one, other) => one || other });
export const chosen = stored("topthat.playing", v.string(), UNNAMED);

/** The puzzles on which a hint was taken since they were last solved, each by its `hintKey`. */
export const hinted = stored("topthat.hinted", v.array(v.string()), []);
export const hintKey = (id: string, puzzle: string) => (id === UNNAMED ? puzzle : `${id}/${puzzle}`);

const unnamed = (): Player => ({
  id: UNNAMED,
  name: null,
  face: null,
  progress: unnamedProgress.value,
  tutored: unnamedTutored.value,
});

const hasPlayed = ({ progress }: Earned) => Object.values(progress).some(({ length }) => length > 0);

export const isShared = () => Object.keys(named.value).length > 0;

/** Progress with no name, as from a lone player's file, stays apart until it is given to someone. */
export function roster(): Player[] {
  const players = Object.entries(named.value).map(([id, kept]) => ({ id, ...kept }));
  return players.length === 0 || hasPlayed(unnamed()) ? [...players, unnamed()] : players;
}

export function playing(): Player {
  const all = roster();
  return all.find(({ id }) => id === chosen.value) ?? (all[0] as Player);
}

/** Returns whether it was saved. */
export function credit(id: string, { progress = NONE, tutored = false }: Partial<Earned>): boolean {
  chosen.set(playing().id); // or a file with unnamed progress would take the turn of one whom nobody chose
  const kept = named.value[id];
  if (kept) return named.add({ [id]: { ...kept, progress, tutored } });
  return [progress === NONE || unnamedProgress.add(progress), !tutored || unnamedTutored.add(true)].every(Boolean);
}

function enrol({ name, face }: Joiner): string {
  const id = newSecret();
  named.set({ ...named.value, [id]: { name, face, namedMs: Date.now(), ...NOTHING } });
  return id;
}

/** The unnamed progress is cleared only once its new owner's is safely stored. */
export function giveUnnamedTo(id: string): void {
  hinted.set(hinted.value.map((key) => (key.includes("/") ? key : hintKey(id, key))));
  if (credit(id, unnamed())) remove(UNNAMED);
  chosen.set(id);
}

/** The newcomer plays next. Whoever played alone until now keeps what they earned, as `owner`. */
export function addPlayer(newcomer: Joiner, owner: Joiner): void {
  if (ownerStays()) giveUnnamedTo(enrol(owner));
  chosen.set(enrol(newcomer));
}

export const ownerStays = () => !isShared() && hasPlayed(unnamed());

export function rename(id: string, { name, face }: Joiner): void {
  const kept = named.value[id];
  if (kept)
    named.set({ ...named.value, [id]: { ...kept, name, face, namedMs: Math.max(Date.now(), kept.namedMs + 1) } });
  else giveUnnamedTo(enrol({ name, face }));
}

export function remove(id: string): void {
  if (id === UNNAMED) {
    unnamedProgress.set(NONE);
    unnamedTutored.set(false);
  } else named.set(Object.fromEntries(Object.entries(named.value).filter(([each]) => each !== id)));
}
