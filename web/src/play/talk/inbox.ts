import { signal } from "@preact/signals";
import type { Chat, Heard, Post } from "./chat";

/** A socket's talk. Its code loads only once somebody talks, or the panel is opened. */
export class Inbox {
  readonly chat = signal<Chat>();
  /** Where a mute holds: the room, or a table and its rematches. */
  circle = "";
  private waiting: Heard[] = [];

  constructor(private readonly post: Post) {}

  async load(): Promise<Chat> {
    const { Chat } = await import("./chat");
    const chat = this.chat.peek() ?? new Chat(this.post, () => this.circle);
    this.chat.value = chat;
    for (const message of this.waiting.splice(0)) chat.hear(message);
    return chat;
  }

  /** Is given each of the socket's messages, and `lost` when it goes. Says whether that was about talk. */
  takes(message: Heard): boolean {
    const isTalk = message.type === "talk" || message.type === "reaction" || message.about === "talk";
    const chat = this.chat.peek();
    if (chat) chat.hear(message);
    else if (isTalk || (message.type === "lost" && this.waiting.length > 0)) {
      this.waiting.push(message);
      this.load().catch(() => {});
    }
    return isTalk;
  }
}
