/** A guest's side: finding the host, checking its proof, and saying which step fails. */

import type { Heard } from "../channel";
import { type Greeting, type Line, meet, question } from "./meeting";
import { openRelays, ring } from "./relays";
import { canMeet, note, noteVisit, type Trouble } from "./status";
import { pinOf } from "./ticket";
import { speakTo, withHost } from "./toHost";
import { isOutdated, VERSION } from "./version";

const TICK_MS = 250;
const EXPLAINED_AFTER_MS = 10_000;
/** A host pings each open socket more often than this. */
const SILENT_MS = 4500;
const MOST_BYTES = 32_000_000;

/** Often at first, then rarely: a host that comes back announces itself. */
const ringEvery = (waitedMs: number) => (waitedMs < 30_000 ? 3000 : 30_000);

export function visit(ticket: string): void {
  if (!canMeet()) return void note({ trouble: "unfit" });
  /** Those that have proved it. The first is spoken to. */
  let hosts: Line[] = [];
  let [waitingSince, answeredAt, doubledSince] = [Date.now(), 0, 0];
  /** Why a device that said it was the host is not spoken to. */
  const refused = new Map<Line, Trouble>();
  const rungAt = new WeakMap<WebSocket, number>();

  function choose(lines: Line[]) {
    if (hosts.length > 0 && lines.length === 0) [waitingSince, answeredAt] = [Date.now(), 0];
    if (lines.length > hosts.length) doubledSince = Date.now();
    hosts = lines;
    speakTo(hosts[0]);
    if (hosts[0]) note({ hasMet: true, trouble: undefined });
  }

  async function judge(line: Line, greeting: Greeting | null) {
    if (greeting) noteVisit({ host: greeting.name });
    const differs = greeting && greeting.version !== VERSION && ((await isOutdated()) ? "outdated" : "hostOutdated");
    if (line.isOver) return;
    if (!greeting || differs) return void refused.set(line, differs || "impostor");
    line.onFrame = (frame) => line === hosts[0] && withHost.hear(frame as Heard);
    choose([...hosts, line]);
  }

  function onLine(line: Line) {
    const check = question(line, ticket);
    line.onFrame = (frame) => {
      if (!("proof" in frame)) return;
      line.onFrame = () => {};
      check(frame).then((greeting) => judge(line, greeting));
    };
    line.onEnd = () => {
      if (refused.delete(line)) [waitingSince, answeredAt] = [Date.now(), 0];
      choose(hosts.filter((each) => each !== line));
    };
  }

  function trouble(now: number): Trouble | undefined {
    const reasons = [...refused.values()];
    const version = reasons.find((reason) => reason !== "impostor");
    if (version || now - waitingSince < EXPLAINED_AFTER_MS) return version;
    if (openRelays().length === 0) return "relay";
    return reasons[0] ?? (answeredAt && now - answeredAt > EXPLAINED_AFTER_MS / 2 ? "path" : "host");
  }

  function seek(now: number) {
    const due = openRelays().filter((relay) => {
      // A new socket gets a tick in which to subscribe.
      if (!rungAt.has(relay)) return void rungAt.set(relay, 0);
      return now - (rungAt.get(relay) ?? 0) > ringEvery(now - waitingSince) && rungAt.set(relay, now);
    });
    const hasFoundHost = [...refused.values()].some((reason) => reason !== "impostor");
    if (due.length > 0 && !hasFoundHost) ring(pinOf(ticket), due);
    note({ trouble: trouble(now) });
  }

  setInterval(() => {
    const [now, [first, spare, ...others]] = [Date.now(), hosts];
    note({ isDoubled: spare !== undefined && now - doubledSince > 4 * SILENT_MS });
    if (!first) return seek(now);
    // A host that was reloaded is back before its old line is known to be dead.
    if (!spare || now - first.heardAt < SILENT_MS) return;
    spare.heardAt = now;
    choose([spare, ...others, first]);
  }, TICK_MS);

  const onAnswer = () => {
    answeredAt ||= Date.now();
  };
  meet(ticket, { isHost: false, mostBytes: MOST_BYTES, onLine, onAnswer });
}
