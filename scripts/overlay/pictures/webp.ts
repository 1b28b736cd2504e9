// Writes pictures to docs/pictures, each as sharp as its size allows, since the binary embeds them.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { ROOT } from "../paths.ts";

const FOLDER = join(ROOT, "docs/pictures");
const [STILL_BYTES, FILM_BYTES] = [250_000, 1_200_000];

async function save(name: string, limit: number, qualities: number[], encode: (quality: number) => Sharp) {
  for (const quality of qualities) {
    const picture = await encode(quality).toBuffer();
    if (picture.length >= limit) continue;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, `${name}.webp`), picture);
    return console.log(`${name}.webp: ${Math.round(picture.length / 1000)} KB at quality ${quality}`);
  }
  throw new Error(`${name}.webp does not fit in ${limit} bytes`);
}

export const saveStill = (name: string, picture: Buffer) =>
  save(name, STILL_BYTES, [90, 82, 74], (quality) => sharp(picture).webp({ quality, smartSubsample: true }));

export const saveFilm = (name: string, frames: Buffer[], frameMs: number) =>
  save(name, FILM_BYTES, [75, 65, 55, 45], (quality) =>
    sharp(frames, { join: { animated: true } }).webp({ quality, loop: 0, delay: frames.map(() => frameMs) }),
  );

/** Phones' screens in a row, with round corners and nothing between them. */
export async function sideBySide(screens: Buffer[]): Promise<Buffer> {
  const { width, height } = await sharp(screens[0]).metadata();
  const outline = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="${width / 16}"/></svg>`;
  const round = (screen: Buffer) =>
    sharp(screen)
      .composite([{ input: Buffer.from(outline), blend: "dest-in" }])
      .toBuffer();
  const row = { across: screens.length, shim: Math.round(width / 12), background: "#0000" };
  return sharp(await Promise.all(screens.map(round)), { join: row })
    .png()
    .toBuffer();
}
