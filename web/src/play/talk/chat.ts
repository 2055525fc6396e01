import { signal } from "@preact/signals";
import type { Problem } from "../../generated/operations";
import type { Reacted, Said, Speaker, TalkMessage, TalkRequest } from "../../generated/talk";
import { isMuted, readUpTo } from "./kept";
import { flash } from "./reactions";

const KEPT = 50;

export type Heard = { type: string; about?: string };
/** Returns whether it went out. */
export type Post = (request: TalkRequest) => boolean | undefined;

/** The talk of one table or room, as its socket tells it. */
export class Chat {
  readonly isOn = signal(true);
  readonly lines = signal<Said[]>([]);
  /** The others who have reacted, so that they can be muted too. */
  readonly reactors = signal<Speaker[]>([]);
  /** For a screen reader. */
  readonly latest = signal<Said | Reacted | null>(null);
  readonly problem = signal<Problem | null>(null);
  /** It is cleared only once the message has come back. */
  readonly draft = signal("");
  readonly isSending = signal(false);
  private isOutdated = false;

  constructor(
    private readonly post: Post,
    private readonly circleNow: () => string,
  ) {}

  get circle(): string {
    return this.circleNow();
  }

  unread(place: string): number {
    const read = readUpTo(place);
    return this.lines.value.filter((it) => it.at_ms > read && !it.mine && !isMuted(this.circle, it.speaker)).length;
  }

  send(request: TalkRequest): void {
    const isSent = this.post(request);
    this.problem.value = isSent ? null : { code: "not_sent", message: "" };
    if (isSent && request.type === "say") this.isSending.value = true;
  }

  hear(message: Heard): void {
    if (message.type === "lost" || message.type === "error") {
      this.isOutdated ||= message.type === "lost";
      this.isSending.value = false;
      if (message.about === "talk") this.problem.value = message as Heard & Problem;
      return;
    }
    // A new socket says nothing of talk if there is none.
    if (this.isOutdated) this.read({ type: "talk", on: true, fresh: true, lines: [] });
    this.isOutdated = false;
    if (message.type === "talk") this.read(message as TalkMessage);
    if (message.type === "reaction") this.see(message as Reacted);
  }

  private read({ on, fresh, lines }: TalkMessage): void {
    const before = this.lines.peek();
    const news = lines.filter(({ at_ms }) => at_ms > (before.at(-1)?.at_ms ?? 0));
    this.isOn.value = on;
    this.lines.value = fresh ? lines : [...before, ...lines].slice(-KEPT);
    if (fresh) this.latest.value = null;
    if (this.isSending.peek() && news.some(({ mine }) => mine)) {
      this.draft.value = "";
      this.isSending.value = false;
    }
    const last = news.findLast(({ speaker, mine }) => !mine && !isMuted(this.circle, speaker));
    if (!last || (fresh && lines.length > 1)) return;
    this.latest.value = last;
  }

  private see(message: Reacted): void {
    const { speaker, reaction, mine } = message;
    if (!mine) this.reactors.value = [...this.reactors.peek().filter(({ ids }) => ids[0] !== speaker.ids[0]), speaker];
    if (!mine && isMuted(this.circle, speaker)) return;
    flash(speaker.face, reaction);
    this.latest.value = message;
  }
}
