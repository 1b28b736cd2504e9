// Starhold: a force field round a reactor, an airlock, and hull plating.

import type { Theme } from "./barriers.ts";
import { type BrickArt, build, courses } from "./masonry.ts";
import { DOME, honeycomb } from "./parts.ts";
import {
  box,
  circle,
  clipped,
  each,
  faint,
  glow,
  INK,
  ink,
  inkedLine,
  line,
  path,
  pick,
  placed,
  points,
  polygon,
  seeded,
  shaded,
  sparkle,
  star,
  times,
  turned,
} from "./svg.ts";

const STEEL = ["#a9c2d6", "#93afc7", "#bdd2e2", "#86a2bc"];
const [LIME, ICE, AMBER, NAVY] = ["#c6ff5e", "#8fe6ff", "#ffc53d", "#15324d"];

function plating(colours: readonly string[]): BrickArt {
  return ({ x, y, width, height }, random) => {
    const [right, bottom] = [x + width, y + height];
    const sheet = box(x + 0.5, y + 0.5, width - 1, height - 1, 2.5, pick(random, colours), ink(1.9));
    const bevel =
      line(`M${x + 3} ${y + 3}H${right - 3}`, "#fff", 1.8, faint(0.5)) +
      line(`M${x + 3} ${bottom - 3}H${right - 3}`, NAVY, 2.6, faint(0.45));
    const rivetRows = height > 24 ? [y + 8, bottom - 8] : [y + height / 2];
    const rivets = line(
      each(rivetRows, (row) => `M${x + 6} ${row}h.1M${right - 6} ${row}h.1`),
      NAVY,
      3,
      faint(0.8),
    );
    const [middleX, middleY, feature] = [x + width / 2, y + height / 2, width > 40 && height > 24 ? random() : 1];
    if (feature < 0.22)
      return (
        sheet +
        bevel +
        rivets +
        line(
          times(4, (slat) => `M${middleX - 10 + slat * 6} ${middleY + 5}l3-10`),
          INK,
          2.6,
        )
      );
    if (feature < 0.36) return sheet + bevel + rivets + inkedLine(`M${middleX - 8} ${middleY}h16`, ICE, 3);
    return sheet + bevel + rivets;
  };
}

const steel = plating(STEEL);
const gunmetal = plating(["#466784", "#3c5b77", "#507391"]);

function hazardStripe(x: number, y: number, width: number, height: number): string {
  const band = `M${x} ${y}h${width}v${height}h${-width}z`;
  const bars = times(Math.ceil(width / 18) + 1, (bar) => `M${x + bar * 18} ${y}h9l${-height} ${height}h-9z`);
  return path(band, AMBER) + clipped(band, path(bars, INK)) + line(band, INK, 2.2);
}

const lamp = (x: number, y: number, radius: number, colour: string) =>
  glow(x, y, radius * 3.4, colour) +
  circle(x, y, radius, colour, ink(2)) +
  circle(x - radius / 3, y - radius / 3, radius / 3, "#fff");

const orbit = (degrees: number, front: boolean) =>
  turned(
    degrees,
    186,
    108,
    front
      ? inkedLine("M98 108a88 20 0 0 0 176 0", ICE, 3) + lamp(186 + degrees * 4, 121, 5, "#fff")
      : line("M98 108a88 20 0 0 1 176 0", ICE, 2.2),
  );

const reactor = [
  orbit(-16, false) + orbit(16, false),
  inkedLine("M150 164h-18q-12 0-12 14M222 164h18q12 0 12 14", "#507391", 8),
  shaded(["#1c5a3c", "#7fd84a", "#1c5a3c"], (paint) => box(156, 56, 60, 104, 10, paint, ink(4))),
  glow(186, 108, 52, LIME, 1) + circle(186, 108, 19, "#f4ffd8"),
  line("M186 60l-8 14 12 6-4 12M186 126l7 12-12 6 5 12", "#fff", 2.6) + line("M164 70v74", "#fff", 3, faint(0.5)),
  shaded(["#e6fbff", "#86a2bc"], (paint) =>
    path("M148 62V50l16-14h44l16 14v12zM148 152v12l-8 16h92l-8-16v-12z", paint, ink(3.5)),
  ),
  line("M162 53h48", NAVY, 3) + lamp(186, 31, 6, LIME) + hazardStripe(150, 160, 72, 10),
  orbit(-16, true) + orbit(16, true),
].join("");

const emitter = (lit: boolean) =>
  [
    path("M-20 0l7-26v-44h26v44l7 26z", "#93afc7", ink(3)) + path("M3-68h8v43l7 24H6z", "#507391"),
    times(3, (coil) => inkedLine(`M${-16 + coil * 2} ${-46 - coil * 12}H${16 - coil * 2}`, lit ? ICE : "#3c5b77", 4)),
    line("M0-72v-14", INK, 7),
    lit ? lamp(0, -94, 10, LIME) : circle(0, -94, 10, "#3c5b77", ink(2)),
    hazardStripe(-14, -26, 28, 9),
  ].join("");

const OPENING = "M122 204V102l34-38h60l34 38v102z";

const airlock = [
  shaded(["#dcebf5", "#93afc7"], (paint) => box(118, 60, 136, 148, 0, paint)),
  line("M134 112l24-28h14M238 112l-24-28h-14M134 124v34M238 124v34", "#507391", 3),
  hazardStripe(118, 172, 136, 16),
  line("M186 60v36l-10 10v52l10 10v40", INK, 4),
  circle(186, 130, 29, "#507391", ink(3)) +
    times(8, (bolt) => turned(bolt * 45, 186, 130, circle(186, 106, 2, "#dcebf5"))),
  circle(186, 130, 19, "#0c2b45", ink(2.5)) + glow(186, 130, 26, ICE) + line("M175 126a12 12 0 0 1 10-8", "#fff", 3),
].join("");

function porthole(x: number): string {
  const random = seeded(x);
  const stars = times(5, () => circle(x - 11 + random() * 22, 89 + random() * 22, 1.1, "#fff"));
  return (
    circle(x, 100, 25, "#dcebf5", ink(3)) +
    circle(x, 100, 18, "#0a1f45", ink(2.5)) +
    stars +
    line(`M${x - 12} 96a13 13 0 0 1 9-8`, ICE, 3)
  );
}

const mast = line("M0-8v-16", INK, 6) + line("M0-8v-16", "#bdd2e2", 2.4) + lamp(0, -26, 4, "#ff5c72");
const housing = path("M-17 0l5-13h24l5 13z", "#507391", ink(3));

/** A glass dome under a needle. */
function observatory(width: number, height: number): string {
  const [half, rise] = [width / 2 - 7, height * 0.62];
  const dome = `M${-half} -8a${half} ${rise} 0 0 1 ${half * 2} 0z`;
  const ribs = each([0.35, 0.72], (part) => `M${-half * part} -8a${half * part} ${rise} 0 0 1 ${half * part * 2} 0`);
  return (
    path(`M-9 ${-rise}L0 ${-height - 4}L9 ${-rise}z`, "#dcebf5", ink(3.5)) +
    shaded([ICE, "#2f7fa6", "#0c2b45"], (paint) => path(dome, paint, ink(4.5))) +
    clipped(
      dome,
      glow(0, -8, half, LIME, 0.8) + line(`${ribs}M${-half} ${-rise * 0.55}H${half}`, "#e6fbff", 1.8, faint(0.7)),
    ) +
    line(`M${-half * 0.72} ${-rise * 0.55}q${half * 0.12} ${-rise * 0.3} ${half * 0.4} ${-rise * 0.42}`, "#fff", 4) +
    path(`M${-half - 10} -4l7-9H${half + 3}l7 9-7 10H${-half - 3}z`, "#507391", ink(3.5)) +
    line(`M${-half + 2} -4H${half - 2}`, LIME, 3, 'stroke-dasharray="7 8"')
  );
}

const viewport = (lit: boolean) =>
  (lit ? glow(0, 0, 32, ICE, 0.8) : "") +
  box(-13, -22, 26, 44, 7, NAVY, ink(3)) +
  line("M-6-13H6M-6-4H6M-6 5H6M-6 14H6", lit ? ICE : "#ff5c72", 4.5);

const starCore = (lit: boolean) =>
  circle(0, 0, 37, "#507391", ink(4)) +
  times(8, (clamp) => turned(clamp * 45, 0, 0, box(-5, -41, 10, 13, 2, clamp % 2 ? "#dcebf5" : AMBER, ink(2.5)))) +
  circle(0, 0, 26, lit ? "#1c5a3c" : "#3a0f1c", ink(3)) +
  glow(0, 0, 52, lit ? LIME : "#ff5c72", 1) +
  sparkle(0, 0, lit ? 25 : 13);

const ringedPlanet = [
  glow(248, 180, 180, "#35c8ff", 0.7),
  turned(-12, 248, 140, inkedLine("M28 140a220 40 0 0 1 440 0", "#5fb4d8", 5)),
  shaded(["#6f5ae0", "#2a2a86", "#0a1f45"], (paint) => circle(248, 190, 142, paint, ink(4))),
  clipped(
    "M106 190a142 142 0 1 1 0 .1z",
    turned(-14, 248, 190, line("M90 96q158 40 316 0M90 150q158 40 316 0", "#b9a2ff", 13, faint(0.3))),
  ),
  line("M122 140A136 136 0 0 1 204 61", ICE, 4, faint(0.85)),
  turned(-12, 248, 140, inkedLine("M28 140a220 40 0 0 0 440 0", ICE, 5)),
].join("");

export const starhold: Theme = {
  ink: "#03070f",
  ribbons: { title: ["#2f7fa6", NAVY, "#0c1d30"], victory: ["#2f9a55", "#124a34", "#0b3024"], trim: ICE },
  corner: "M-3 30V10L10-3h30l5 6H13L3 13v13zM49-3h6l5 6h-6z",
  heat: ["#35c8ff", "#f0fdff"],
  debris: STEEL,
  blaze: (x, y, size) =>
    placed(
      x,
      y,
      glow(0, 0, 34, ICE) +
        polygon(star(7, 27, 10), "#35c8ff", ink(2.5)) +
        polygon(star(6, 16, 6), "#fff") +
        sparkle(19, -19, 6, AMBER),
      12,
      size / 48,
    ),
  ward: {
    dome: DOME,
    shell: honeycomb(["#06202b", "#0f5a45", "#62c94e"], LIME),
    rim: "#e2ffad",
    light: LIME,
    core: reactor,
    base:
      build(gunmetal, courses({ x: 16, y: 185, width: 340, height: 19 }, 1, 56)) +
      each([92, 139, 186, 233, 280], (x) => inkedLine(`M${x - 7} 194h14`, LIME, 3)),
    pylon: emitter,
    shard: (size) =>
      placed(
        0,
        0,
        polygon(points("-14,0 -20,-58 4,-100 22,-44 12,0"), "#7fd84a", ink(260 / size)) +
          polygon(points("-16,-56 3,-92 0,-8 -11,-4"), "#e2ffad"),
        0,
        size / 100,
      ),
  },
  gate: {
    brick: gunmetal,
    towerBrick: steel,
    brickLength: 60,
    rows: 5,
    opening: OPENING,
    door: airlock,
    frame:
      line("M114 200V99l38-43h68l38 43v101", INK, 21) +
      line("M114 200V99l38-43h68l38 43v101", "#bdd2e2", 15) +
      inkedLine("M114 186v-74M258 186v-74M123 89l23-26M249 89l-23-26", ICE, 2.6) +
      box(164, 44, 44, 22, 4, NAVY, ink(3)) +
      each([175, 186, 197], (x) => lamp(x, 55, 3.6, LIME)),
    splinter: "#e6fbff",
    towerTop: placed(0, -14, mast) + path("M-40 0l8-18h64l8 18z", "#507391", ink(3.5)) + inkedLine("M-22-9h44", ICE, 3),
    banner: (torn) =>
      box(-21, 20, 42, 54, 5, "#07121f", ink(3)) +
      (torn
        ? path("M0 31l15 28h-30z", "#ff5c72") + line("M0 42v7M0 54v.1", INK, 3.5)
        : line("M-14 46h6l4-13 7 24 4-11h7", LIME, 2.6) + line("M-13 66h14M7 66h6", ICE, 2.6)) +
      hazardStripe(-33, 122, 66, 14),
    parapet: each([116, 256], (x) => placed(x, 57, housing)),
  },
  wall: {
    brick: steel,
    brickLength: 56,
    rows: 6,
    facing:
      hazardStripe(16, 168, 340, 15) +
      porthole(84) +
      porthole(288) +
      path("M186 72l36 20v42l-36 20-36-20V92z", NAVY, ink(4)) +
      line("M186 80l29 16v34l-29 16-29-16V96z", ICE, 2) +
      path("M186 90l17 42-17-10-17 10z", LIME, ink(2)),
    crenel: (index) => (index % 3 ? "" : mast) + housing + line("M-6-6h12", ICE, 3),
  },
  citadel: {
    brick: plating(["#e6f1f8", "#cfe0ed", "#dcebf5", "#bdd2e2"]),
    darkBrick: gunmetal,
    brickLength: 58,
    course: 28,
    backdrop: ringedPlanet,
    roof: observatory,
    pennant: mast + line("M-12-36a16 16 0 0 0 0 20M12-36a16 16 0 0 1 0 20", "#ff5c72", 2.6),
    window: viewport,
    heart: starCore,
    coping: (index) => inkedLine(`M0-8l${index < 3 ? -13 : 13}-16`, "#bdd2e2", 5) + placed(0, 0, housing, 0, 0.9),
  },
};
