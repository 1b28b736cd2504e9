// What is drawn over any monster, the streamer's own included, to show how it stands.
import { disc } from "../raids.ts";
import {
  circle,
  clipped,
  each,
  faint,
  ink,
  path,
  picture,
  placed,
  polygon,
  radial,
  range,
  sparkle,
  star,
  stroke,
  times,
} from "../svg.ts";
import { rod, shine } from "./pen.ts";

const DOME = "M8 440V250A232 240 0 0 1 472 250V440Z";

const cells = times(9 * 9, (index) => {
  const [row, column] = [Math.floor(index / 9), index % 9];
  const [x, y] = [(column + (row % 2) / 2) * 64 - 20, row * 55];
  const corners = range(6).map(
    (corner) => [x + 37 * Math.sin(corner * 1.0472), y + 37 * Math.cos(corner * 1.0472)] as const,
  );
  return polygon(
    corners,
    index % 7 ? "none" : "#e6d8ff",
    `fill-opacity=".16" ${stroke("#e6d8ff", 1.5)} stroke-opacity=".3"`,
  );
});

export const SIGNS: Record<string, string> = {
  sights: picture(
    "-64 -64 128 128",
    rod(`${disc(0, 0, 40)}M0-56v26M0 56V30M-56 0h26M56 0H30`, "#ff5c72", 7) + circle(0, 0, 8, "#fff3d6", ink(3)),
  ),
  ward: picture(
    "0 0 480 446",
    radial(
      'cy=".62" r=".62"',
      [
        [0.55, "#b792ff", 0.08],
        [1, "#b792ff", 0.6],
      ],
      (paint) => path(DOME, paint),
    ) +
      clipped(DOME, cells) +
      rod("M8 440V250A232 240 0 0 1 472 250V440", "#cdb2ff", 5) +
      shine("M44 190A205 212 0 0 1 150 58M170 48l16-6", 7, 0.8) +
      sparkle(404, 96, 18) +
      sparkle(30, 330, 13),
    'preserveAspectRatio="none"',
  ),
  dizzy: picture(
    "-120 -60 240 120",
    path("M-96 0a96 28 0 1 0 192 0a96 28 0 1 0-192 0", "none", `${stroke("#fff3d6", 4)} ${faint(0.8)}`) +
      each(
        [
          [-88, 4, 1],
          [-10, -28, 0.7],
          [84, -8, 0.9],
          [20, 28, 1.15],
        ],
        ([x, y, size]) => placed(x, y, polygon(star(5, 24, 11), "#ffe14d", ink(3)), x, size),
      ),
  ),
};
