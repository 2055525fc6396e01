// The sounds of things on a table, made of filtered noise and a few tones: there is no file to load.

const VOLUME = 0.5;

/** Plays parts of one sound. Times are in seconds from its start, and pitches in hertz. */
class Kit {
  private readonly out: GainNode;
  private readonly noise: AudioBuffer;
  private readonly start: number;

  constructor(private readonly context: BaseAudioContext) {
    this.start = context.currentTime + 0.005;
    this.out = new GainNode(context, { gain: VOLUME });
    this.out.connect(context.destination);
    this.noise = new AudioBuffer({ length: context.sampleRate / 4, sampleRate: context.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  private play(source: AudioScheduledSourceNode, filter: BiquadFilterNode, { at, length, gain, attack = 0.002 }: Part) {
    const from = this.start + at;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(gain, from + attack);
    envelope.gain.exponentialRampToValueAtTime(gain / 300, from + length);
    source.connect(filter).connect(envelope).connect(this.out);
    source.start(from);
    source.stop(from + length);
  }

  private glide(frequency: AudioParam, { at, length, pitch, to = pitch }: Part) {
    frequency.setValueAtTime(pitch, this.start + at).exponentialRampToValueAtTime(to, this.start + at + length);
  }

  /** Noise around a pitch. The `narrower`, the more it rings. */
  hiss(part: Part, narrower = 1) {
    const filter = new BiquadFilterNode(this.context, { type: "bandpass", Q: narrower });
    this.glide(filter.frequency, part);
    this.play(new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true }), filter, part);
  }

  tone(part: Part, type: OscillatorType = "sine", brightness = 8000) {
    const source = new OscillatorNode(this.context, { type });
    this.glide(source.frequency, part);
    this.play(source, new BiquadFilterNode(this.context, { frequency: brightness }), part);
  }

  /** Wood on wood: a click, and the two brief resonances of a small block. No two are quite alike. */
  knock(at: number, size: number, gain: number) {
    const pitch = size * (0.92 + Math.random() * 0.16);
    this.hiss({ at, length: 0.03, pitch: pitch * 2.5, gain: gain * 1.2 }, 1.5);
    this.tone({ at, length: 0.06, pitch, gain: gain * 0.45 });
    this.tone({ at, length: 0.035, pitch: pitch * 2.7, gain: gain * 0.2 });
  }

  drum(at: number, gain: number) {
    this.tone({ at, length: 0.4, pitch: 170, to: 55, gain });
    this.hiss({ at, length: 0.1, pitch: 500, gain });
  }

  /** Struck metal, whose overtones are not in tune. */
  bell(at: number, pitch: number, length: number, gain: number) {
    for (const [index, overtone] of [1, 1.51, 2.76, 4.07].entries())
      this.tone({ at, length: length / (1 + index / 2), pitch: pitch * overtone, gain: gain / (1 + index) });
  }

  horn(at: number, pitch: number, length: number) {
    for (const detuned of [0.997, 1.003])
      this.tone({ at, length, pitch: pitch * detuned, gain: 0.2, attack: 0.05 }, "sawtooth", pitch * 3.5);
    this.hiss({ at, length: 0.15, pitch: pitch * 4, gain: 0.12, attack: 0.03 }, 2);
  }
}

interface Part {
  at: number;
  length: number;
  pitch: number;
  /** The pitch that it ends on. */
  to?: number;
  gain: number;
  attack?: number;
}

const SOUNDS = {
  cubes(kit: Kit) {
    for (const [index, at] of [0, 0.045, 0.105].entries()) kit.knock(at, 1150 + index * 170, 0.4 - index * 0.08);
  },
  die(kit: Kit) {
    kit.knock(0, 620, 0.6);
    kit.knock(0.075, 700, 0.28);
  },
  card(kit: Kit) {
    kit.hiss({ at: 0, length: 0.2, pitch: 1800, to: 5200, gain: 0.35, attack: 0.07 });
    kit.hiss({ at: 0.13, length: 0.05, pitch: 1300, gain: 0.7 });
  },
  // Five dice, each bouncing lower and sooner.
  roll(kit: Kit) {
    for (let die = 0; die < 5; die++)
      for (const [bounce, at] of [0, 0.13, 0.22, 0.28].entries())
        kit.knock(die * 0.047 + at + Math.random() * 0.015, 560 + die * 90, 0.42 * 0.62 ** bounce);
  },
  steal(kit: Kit) {
    kit.hiss({ at: 0, length: 0.24, pitch: 600, to: 3800, gain: 0.9, attack: 0.12 }, 3);
    for (const at of [0.19, 0.24]) kit.knock(at, 1400, 0.35);
  },
  curse(kit: Kit) {
    kit.hiss({ at: 0, length: 0.5, pitch: 2400, to: 260, gain: 1, attack: 0.2 }, 5);
    kit.drum(0.36, 0.55);
    for (const pitch of [147, 208])
      kit.tone({ at: 0.36, length: 0.8, pitch, to: pitch * 0.8, gain: 0.16, attack: 0.03 }, "sawtooth", 800);
  },
  // A whip, then hooves, wheels and harness bells that fade away.
  wagon(kit: Kit) {
    kit.hiss({ at: 0, length: 0.07, pitch: 3200, gain: 0.9 }, 0.7);
    kit.hiss({ at: 0.08, length: 1.3, pitch: 240, to: 150, gain: 1.5, attack: 0.25 }, 1.5);
    for (let stride = 0; stride < 4; stride++) {
      const [at, gain] = [0.14 + stride * 0.23, 0.55 * 0.68 ** stride];
      for (const [hoof, pitch] of [430, 520, 360].entries()) kit.knock(at + hoof * 0.06, pitch, gain);
      kit.bell(at + 0.03, 2100, 0.25, gain / 7);
    }
  },
  coins(kit: Kit) {
    kit.bell(0, 1900, 0.25, 0.16);
    kit.bell(0.07, 2350, 0.35, 0.13);
  },
  victory(kit: Kit) {
    for (const at of [0, 0.17, 0.34]) kit.drum(at, 0.45);
    kit.horn(0, 294, 0.4);
    kit.horn(0.17, 392, 0.4);
    for (const pitch of [392, 587]) kit.horn(0.36, pitch, 1.8);
    kit.hiss({ at: 0.34, length: 1.3, pitch: 6500, gain: 0.14 });
  },
};

export type Sound = keyof typeof SOUNDS;

export function perform(sound: Sound, context: BaseAudioContext): void {
  SOUNDS[sound](new Kit(context));
}
