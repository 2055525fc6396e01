import { useWords } from "../../../kit/i18n";
import { fr } from "./panel.fr";

export const en = {
  from: (name: string, said: string) => `${name}: ${said}`,
  reactions: {
    hello: "Hello!",
    bravo: "Well played!",
    laugh: "Ha ha!",
    wow: "Wow!",
    think: "Let me think…",
    thanks: "Thank you!",
  },
  messages: "Messages",
  nothingYet: "No messages yet. The others will find yours when they come. Onlookers see only reactions.",
  message: "Your message",
  messageFrom: (name: string) => `Message from ${name}`,
  whoSpeaks: "Who is speaking",
  send: "Send",
  isOff: "Talk has been turned off by a host.",
  onlooker: "Only the players read and write messages. You see their reactions.",
  settings: (muted: number) => (muted > 0 ? `Options · ${muted} muted` : "Mute, and other options"),
  mute: "Mute",
  unmute: "Unmute",
  muteHint: "Muting hides someone’s messages and reactions on this device. They are not told.",
  turnOff: "Turn talk off for everyone",
  turnOffInRoom: "Turn talk off in the room and at its tables",
  turnOn: "Turn talk back on",
  refusals: {
    member_needed: "Choose who is speaking.",
    talk_empty: "Type a message first.",
    talk_off: "Talk has been turned off by a host.",
    talk_too_fast: "That is a lot at once. Wait a few seconds, then try again.",
    talk_too_long: "A message has 280 characters at most. Shorten it, then send it again.",
  },
};

export const usePanelWords = () => useWords({ en, fr });
