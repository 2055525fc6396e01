/** The devices that have one ticket, and a line to each. Nothing that arrives on a line is trusted yet. */

import { type JsonValue, joinRoom } from "trystero";
import * as v from "valibot";
import { SERVICES } from "../../kit/mode";
import { challenge, Proof } from "./proof";
import { APP, renewRelays, tendRelays } from "./relays";
import { pinOf } from "./ticket";
import { VERSION } from "./version";

/** Of what waits to be sent to a device that does not read. */
const MOST_QUEUED = 16_000_000;

/** A host's answer to a challenge. Every version must keep these fields, or two could not tell that they differ. */
const Greeting = v.object({ proof: Proof, version: v.string(), name: v.string() });
export type Greeting = v.InferOutput<typeof Greeting>;

/** One connection. A peer's id is only a claim, so what is meant for a line never goes to another with the same id. */
export class Line {
  onFrame: (frame: Record<string, unknown>) => void = () => {};
  onEnd: () => void = () => {};
  heardAt = Date.now();
  isOver = false;
  private sending = Promise.resolve();
  private queued = 0;

  constructor(
    readonly connection: RTCPeerConnection,
    private readonly deliver: (text: string) => Promise<void>,
  ) {}

  /** In order: Trystero would let a short frame pass a long one. */
  send(frame: object): void {
    const text = JSON.stringify(frame);
    if (this.queued > MOST_QUEUED) return void this.close();
    this.queued += text.length;
    this.sending = this.sending
      .then(() => (this.isOver ? undefined : this.deliver(text)))
      .catch(() => this.close())
      .finally(() => {
        this.queued -= text.length;
      });
  }

  close(): void {
    this.connection.close();
    this.connection.dispatchEvent(new Event("connectionstatechange")); // which a browser leaves out here
    this.end();
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.onEnd();
  }
}

/** Challenges a line that says it hosts the room. Returns the check of a frame, which gives null for a false proof. */
export function question(line: Line, ticket: string): (frame: unknown) => Promise<Greeting | null> {
  const [fresh, isSound] = challenge(ticket, line.connection);
  line.send({ challenge: fresh, version: VERSION });
  return async (frame) => (v.is(Greeting, frame) && (await isSound(frame.proof).catch(() => false)) ? frame : null);
}

interface Options {
  isHost: boolean;
  /** Of one frame that it takes. */
  mostBytes: number;
  onLine(line: Line): void;
  /** Another device has answered through a relay. A path to it has yet to be found. */
  onAnswer?(): void;
}

/** Returns the way to leave. */
export function meet(ticket: string, { isHost, mostBytes, onLine, onAnswer }: Options): () => void {
  class Watched extends RTCPeerConnection {
    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      this.addEventListener("signalingstatechange", () => this.remoteDescription && onAnswer?.());
    }
  }
  tendRelays();
  const place = joinRoom(
    {
      appId: APP,
      password: ticket,
      passive: !isHost,
      maxReceiveBytes: mostBytes,
      relayConfig: { urls: SERVICES.relays, manualReconnection: true, warnOnRelayFailure: false },
      rtcConfig: SERVICES.iceServers && { iceServers: SERVICES.iceServers },
      rtcPolyfill: Watched,
    },
    pinOf(ticket),
  );
  const lines = new Map<string, Line>();
  const frames = place.makeAction<JsonValue>("frame");
  const isCurrent = (peer: string, line: Line) => place.getPeers()[peer] === line.connection;

  frames.onMessage = (text, { peerId }) => {
    const line = lines.get(peerId);
    if (!line || line.isOver || !isCurrent(peerId, line)) return;
    line.heardAt = Date.now();
    try {
      line.onFrame(JSON.parse(text as string));
    } catch {
      line.close();
    }
  };
  place.onPeerJoin = (peer) => {
    const line: Line = new Line(place.getPeers()[peer] as RTCPeerConnection, async (text) => {
      if (isCurrent(peer, line)) await frames.send(text, { target: peer });
    });
    lines.get(peer)?.end();
    lines.set(peer, line);
    onLine(line);
  };
  place.onPeerLeave = (peer) => {
    lines.get(peer)?.end();
    lines.delete(peer);
    if (lines.size === 0) renewRelays(); // it may be this device that moved
  };
  return () => {
    for (const line of lines.values()) line.end();
    place.leave();
  };
}
