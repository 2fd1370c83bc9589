/** Effects and a synthwave loop, synthesised with Web Audio. */

/** Each is a wave, the seconds between notes, and the notes as MIDI numbers. */
const EFFECTS = {
  step: ["triangle", 0.04, [76]],
  back: ["triangle", 0.04, [67]],
  select: ["sine", 0.05, [72, 79]],
  refuse: ["sawtooth", 0.07, [45, 43]],
  clear: ["triangle", 0.04, [74, 69, 62]],
  finish: ["square", 0.07, [72, 76, 81]],
  hint: ["sine", 0.06, [81, 84, 88, 93]],
  count: ["square", 0.1, [69]],
  go: ["square", 0.3, [81]],
  pause: ["sine", 0.09, [69, 64]],
  win: ["square", 0.11, [69, 73, 76, 81, 76, 81, 85]],
  lose: ["sawtooth", 0.16, [57, 53, 50, 45]],
} as const;
export type Effect = keyof typeof EFFECTS;

const SIXTEENTH = 60 / 100 / 4;
/** A bar each of A minor, F, C and G. */
const CHORDS = [
  [57, 60, 64],
  [53, 57, 60],
  [55, 60, 64],
  [55, 59, 62],
] as const;
const BASS = [33, 29, 36, 31] as const;
const LOOK_AHEAD = 0.25;

export class Sound {
  isMuted = false;
  #context: AudioContext | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #step = 0;
  #nextTime = 0;

  /** Call it from a gesture. Until then there is no audio context, and so no sound. */
  wake(): void {
    if (this.isMuted || typeof AudioContext === "undefined") return;
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
  }

  play(effect: Effect): void {
    const [wave, gap, notes] = EFFECTS[effect];
    for (const [index, note] of notes.entries()) {
      this.#note(wave, note, (this.#context?.currentTime ?? 0) + index * gap, gap * 2, 0.09, 3500);
    }
  }

  setMusic(isOn: boolean): void {
    if (isOn && this.#context && !this.isMuted) {
      this.#timer ??= setInterval(() => this.#schedule(), 80);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }

  close(): void {
    this.setMusic(false);
    this.#context?.close().catch(() => {});
    this.#context = undefined;
    this.#nextTime = 0;
  }

  #schedule(): void {
    const now = this.#context?.currentTime ?? 0;
    this.#nextTime = Math.max(this.#nextTime, now + 0.02);
    for (; this.#nextTime < now + LOOK_AHEAD; this.#nextTime += SIXTEENTH, this.#step++) {
      const [at, beat, bar] = [this.#nextTime, this.#step % 16, (this.#step >> 4) % 4];
      const [chord, bass] = [CHORDS[bar] ?? CHORDS[0], BASS[bar] ?? BASS[0]];
      if (beat === 0) for (const note of chord) this.#note("sawtooth", note, at, 3, 0.02, 900);
      if (beat % 2 === 0) this.#note("sawtooth", bass + (beat % 4) * 6, at, 0.28, 0.09, 450);
      if (beat % 4 === 0) {
        const kick = this.#note("sine", 48, at, 0.2, 0.22, 400);
        kick?.frequency.exponentialRampToValueAtTime(40, at + 0.12);
      }
      const arpeggio = (chord[beat % 3] ?? 0) + (beat % 6 < 3 ? 12 : 24);
      this.#note("square", arpeggio, at, 0.2, 0.012, 1800);
    }
  }

  #note(
    type: OscillatorType,
    note: number,
    at: number,
    seconds: number,
    volume: number,
    cutoff: number,
  ) {
    const context = this.#context;
    if (!context || this.isMuted) return undefined;
    const wave = new OscillatorNode(context, { type, frequency: 440 * 2 ** ((note - 69) / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    const filter = new BiquadFilterNode(context, { frequency: cutoff });
    wave.connect(filter).connect(envelope).connect(context.destination);
    wave.onended = () => envelope.disconnect();
    wave.start(at);
    wave.stop(at + seconds);
    return wave;
  }
}
