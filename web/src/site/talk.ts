/** What talk asks of the database. */

import { after, open, STRICT } from "./database";

const writing = async (store: "lines" | "quiet") => (await open()).transaction(store, "readwrite", STRICT);

export const talkReads = {
  async readTalk(place: string, switches: string[]) {
    const reading = (await open()).transaction(["lines", "quiet"]);
    const [lines, off] = await Promise.all([
      reading.objectStore("lines").getAll(after(place, -1)),
      Promise.all(switches.map((each) => reading.objectStore("quiet").count(each))),
      reading.done,
    ]);
    return [lines, off.some(Boolean)];
  },
};

export const talkWrites = {
  async addLine(line: { place: string }, kept: number) {
    const { store, done } = await writing("lines");
    const adding = store.add(line);
    const trimming = store
      .getAllKeys(after(line.place, -1))
      .then((keys) => Promise.all(keys.slice(0, -kept).map((key) => store.delete(key))));
    await Promise.all([adding, trimming, done]);
  },
  async turnOff(where: object) {
    const { store, done } = await writing("quiet");
    await Promise.all([store.put(where), done]);
  },
  async turnOn(switches: string[]) {
    const { store, done } = await writing("quiet");
    await Promise.all([...switches.map((each) => store.delete(each)), done]);
  },
  async eraseLines(room: string, speakers: string[]) {
    const { store, done } = await writing("lines");
    const erasing = speakers.map(async (speaker) => {
      const keys = await store.index("speaker").getAllKeys([room, speaker]);
      await Promise.all(keys.map((key) => store.delete(key)));
    });
    await Promise.all([...erasing, done]);
  },
  async clearLines(place: string) {
    const { store, done } = await writing("lines");
    const own = (await store.getAll(after(place, -1))).filter(({ room_key }) => !room_key);
    await Promise.all([...own.map(({ at_ms }) => store.delete([place, at_ms])), done]);
  },
};
