// Writes assets/sounds, from oscillators and noise alone. Run it with `npm run compose`.

import { writeFileSync } from "node:fs";
import { range, seeded } from "./art/svg.ts";

const RATE = 22050;
const TURN = 2 * Math.PI;

/** A sample for each moment in seconds. It is asked for each in order, so it may keep state. */
type Voice = (time: number) => number;
/** A voice, when it starts, and how loud it is. */
type Layer = readonly [voice: Voice, start: number, gain: number];

/** Rises fast enough to strike without clicking, then dies away. */
const envelope = (time: number, decay: number, attack = 0.003) => Math.min(time / attack, 1) * Math.exp(-time / decay);
const hertz = (semitonesFromMiddleC: number) => 261.63 * 2 ** (semitonesFromMiddleC / 12);

/** A tone that slides from one pitch to another. */
function sweep(from: number, to: number, decay: number): Voice {
  let phase = 0;
  return (time) => {
    phase += (TURN * (to + (from - to) * Math.exp(-time / (decay * 0.6)))) / RATE;
    return Math.sin(phase) * envelope(time, decay);
  };
}

/** Noise through a band-pass filter that slides from one pitch to another. */
function hiss(from: number, to: number, decay: number, attack = 0.002): Voice {
  const random = seeded(from, to);
  let [low, band] = [0, 0];
  return (time) => {
    const tuning = 2 * Math.sin((Math.PI * (to + (from - to) * Math.exp(-time / decay))) / RATE);
    low += tuning * band;
    band += tuning * (random() * 2 - 1 - low - 0.7 * band);
    return band * envelope(time, decay, attack);
  };
}

/** Partials at these multiples of a pitch. The higher ones are quieter and die sooner. */
const struck =
  (multiples: number[]) =>
  (pitch: number, decay: number): Voice =>
  (time) =>
    multiples.reduce(
      (sum, multiple, index) =>
        sum +
        (pitch * multiple < RATE / 2
          ? (Math.sin(TURN * pitch * multiple * time) * envelope(time, decay / (1 + index * 0.6))) / (1 + index)
          : 0),
      0,
    );
const bell = struck([1, 2, 3.01, 4.2]);
const metal = struck([1, 1.48, 2.76, 3.9]);
const string = struck([1, 2, 3, 4, 5, 6]);

const horn =
  (note: number, length: number): Voice =>
  (time) => {
    const phase = TURN * hertz(note) * time + 0.25 * Math.sin(TURN * 5.5 * time) * Math.min(time * 3, 1);
    const loudness = Math.min(time / 0.02, 1) * Math.exp(-Math.max(time - length, 0) / 0.09);
    return (
      loudness *
      range(7).reduce(
        (sum, harmonic) => sum + (Math.sin(phase * (harmonic + 1)) * (0.72 * loudness) ** harmonic) / (harmonic + 1),
        0,
      )
    );
  };

/** A rough throat that swells, and sinks from one pitch to another. */
function growl(from: number, to: number, length: number): Voice {
  let phase = 0;
  return (time) => {
    phase += (to + (from - to) * Math.exp(-time / length)) / RATE;
    const loudness = Math.min(time / 0.12, 1) * Math.exp(-Math.max(time - length, 0) / 0.2);
    return (2 * (phase % 1) - 1) * (0.65 + 0.35 * Math.sin(TURN * 27 * time)) * loudness;
  };
}

const thud = (pitch: number, decay: number, start = 0): Layer[] => [
  [sweep(pitch * 2.6, pitch, decay), start, 1],
  [hiss(1400, 300, decay / 2), start, 0.9],
];
const chime = (notes: number[], gap: number, start = 0, decay = 0.22): Layer[] =>
  notes.map((note, index) => [bell(hertz(note), decay), start + index * gap, 0.4]);
const fanfare = (start: number): Layer[] => [
  ...[7, 12, 16].map((note, index): Layer => [horn(note, 0.08), start + index * 0.12, 0.4]),
  ...[7, 12, 16, 19].map((note): Layer => [horn(note, 0.5), start + 0.38, 0.26]),
];
const rubble = (start: number, pieces: number): Layer[] =>
  range(pieces).map((piece) => [
    hiss(2600 - piece * 150, 500, 0.025),
    start + piece * 0.05 + ((piece * 7) % 5) * 0.008,
    0.9 - piece / (pieces * 1.3),
  ]);

/** Attacks land as their animation does, after a swing. */
const IMPACT = 0.13;
/** What a monster throws is in the air for this long. */
const LANDING = 0.5;
const swing = (from: number, to: number): Layer => [hiss(from, to, 0.05, 0.09), 0, 1.1];

/** Each sound's length in seconds, its peak level and its layers. Common sounds are quiet, and rare ones loud. */
const SOUNDS: Record<string, [number, number, Layer[]]> = {
  sword: [0.5, 0.45, [swing(900, 3400), ...thud(110, 0.04, IMPACT), [metal(1320, 0.09), IMPACT, 0.45]]],
  bow: [0.4, 0.45, [[string(196, 0.05), 0, 0.5], swing(3400, 1800), ...thud(150, 0.03, IMPACT)]],
  wand: [
    0.6,
    0.4,
    [[sweep(380, 1500, 0.09), 0, 0.4], ...thud(120, 0.03, IMPACT), ...chime([24, 31], 0.04, IMPACT, 0.1)],
  ],
  axe: [0.45, 0.5, [swing(400, 1300), ...thud(95, 0.06, IMPACT), [metal(520, 0.04), IMPACT, 0.5]]],
  dagger: [
    0.4,
    0.4,
    [
      swing(2400, 3600),
      [metal(2100, 0.03), IMPACT, 0.5],
      [metal(2500, 0.04), IMPACT + 0.06, 0.5],
      ...thud(190, 0.02, IMPACT),
    ],
  ],
  hammer: [0.6, 0.55, [swing(250, 700), ...thud(58, 0.11, IMPACT), [metal(310, 0.08), IMPACT, 0.35]]],
  crit: [
    1,
    0.6,
    [...thud(52, 0.16, IMPACT), [metal(880, 0.2), IMPACT, 0.5], ...rubble(IMPACT, 6), ...chime([19, 24], 0.07, 0.2)],
  ],
  heal: [0.9, 0.35, chime([12, 16, 19, 24], 0.07)],
  boost: [
    0.9,
    0.38,
    [[sweep(140, 780, 0.22), 0, 0.7], [hiss(400, 3400, 0.15, 0.2), 0, 0.8], ...chime([19, 26], 0.08, 0.24, 0.16)],
  ],
  shatter: [
    2,
    0.7,
    [...thud(44, 0.25, 0.14), ...rubble(0.14, 12), ...chime([36, 31, 33, 28], 0.05, 0.16, 0.08), ...fanfare(0.5)],
  ],
  rebuild: [
    1.4,
    0.65,
    [
      ...range(5).flatMap((stone) => thud(80 + stone * 16, 0.035, stone * 0.12)),
      ...thud(56, 0.12, 0.68),
      ...chime([7, 12, 19], 0.02, 0.68),
    ],
  ],
  rise: [
    1.5,
    0.62,
    [
      [hiss(90, 420, 0.45, 0.3), 0, 2.2],
      [sweep(38, 74, 0.4), 0, 0.7],
      ...rubble(0.1, 8),
      ...thud(50, 0.14, 0.7),
      ...[-5, 2, 7].map((note): Layer => [horn(note, 0.3), 0.7, 0.28]),
    ],
  ],
  crown: [
    1.6,
    0.55,
    [
      ...[12, 16, 19, 24, 28, 31].map((note, index): Layer => [string(hertz(note), 0.25), index * 0.05, 0.3]),
      ...[12, 19, 24].map((note): Layer => [horn(note, 0.45), 0.34, 0.22]),
      ...chime([36], 0, 0.34, 0.4),
    ],
  ],
  toll: [2.2, 0.6, [0, 0.55].map((start): Layer => [bell(hertz(7), 0.5), start, 0.7])],
  challenge: [1.1, 0.55, [[horn(-5, 0.12), 0, 0.5], [horn(2, 0.45), 0.2, 0.5], ...thud(70, 0.08)]],
  clash: [0.6, 0.5, [[metal(980, 0.13), 0, 0.6], [metal(1410, 0.1), 0.008, 0.4], ...thud(130, 0.035)]],
  victory: [1.5, 0.6, [...fanfare(0), ...thud(66, 0.1, 0.38)]],
  roar: [
    2,
    0.65,
    [
      ...[0, 0.28].flatMap((step) => thud(42, 0.13, step)),
      [growl(118, 62, 0.75), 0.5, 0.9],
      [growl(87, 49, 0.8), 0.5, 0.7],
      [hiss(900, 260, 0.5, 0.15), 0.5, 0.9],
    ],
  ],
  drums: [1, 0.5, [...[0, 0.16, 0.32].flatMap((beat) => thud(74, 0.05, beat)), [horn(-5, 0.22), 0.32, 0.4]]],
  block: [
    1.2,
    0.55,
    [swing(300, 900), ...thud(80, 0.08, LANDING), [metal(440, 0.2), LANDING, 0.7], ...rubble(LANDING, 4)],
  ],
  smash: [1.4, 0.62, [swing(300, 900), ...thud(46, 0.17, LANDING), ...rubble(LANDING, 11)]],
  launch: [
    1.1,
    0.58,
    [[string(hertz(-22), 0.12), 0, 0.7], ...thud(92, 0.05, 0.1), [hiss(500, 3200, 0.22, 0.1), 0.1, 1.1]],
  ],
  defeat: [
    2.2,
    0.58,
    [
      ...thud(40, 0.22),
      ...rubble(0, 12),
      ...[-2, -3, -4].map((note, index): Layer => [horn(note, 0.18), 0.45 + index * 0.28, 0.4]),
      [horn(-5, 0.55), 1.29, 0.4],
    ],
  ],
  flip: [0.2, 0.45, thud(220, 0.022)],
  find: [0.8, 0.45, chime([23, 28], 0.08)],
  hazard: [0.9, 0.6, [...thud(48, 0.16), ...rubble(0, 9), [sweep(260, 90, 0.18), 0, 0.4]]],
};

function mix(seconds: number, level: number, layers: Layer[]): Int16Array {
  const samples = range(Math.round(seconds * RATE)).map((sample) => {
    const time = sample / RATE;
    const sum = layers.reduce((sum, [voice, start, gain]) => sum + (time >= start ? voice(time - start) * gain : 0), 0);
    return Math.tanh(sum) * Math.min((seconds - time) / 0.1, 1);
  });
  const peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return Int16Array.from(samples, (sample) => (sample / peak) * level * 32767);
}

/** Mono, 16 bits a sample. */
function wave(samples: Int16Array): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const chunk = (name: string, body: Buffer) => Buffer.concat([Buffer.from(name), words(body.length), body]);
  const format = chunk("fmt ", words(0x1_0001, RATE, RATE * 2, 0x10_0002));
  return chunk("RIFF", Buffer.concat([Buffer.from("WAVE"), format, chunk("data", Buffer.from(samples.buffer))]));
}

for (const [name, sound] of Object.entries(SOUNDS)) {
  writeFileSync(new URL(`../../assets/sounds/${name}.wav`, import.meta.url), wave(mix(...sound)));
}
