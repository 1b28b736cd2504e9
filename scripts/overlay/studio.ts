// A throwaway Rampart server and a Chromium to watch its overlay in.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";
import { TARGET } from "./paths.ts";

/** What the server prints as it starts. `invite` signs in the first admin. */
type Addresses = { overlay: string; invite: string; play: string };

export type Studio = {
  browser: Browser;
  /** The overlay at 1920×1080, with its snapshot on screen. */
  page: Page;
  addresses: Addresses;
  call: <Answer>(method: string, route: string, body?: unknown) => Promise<Answer>;
};

function firstThatExists(files: string[], advice: string): string {
  const found = files.find(existsSync);
  if (!found) throw new Error(advice);
  return found;
}

export const rampartBinary = (): string =>
  process.env.RAMPART ??
  firstThatExists([join(TARGET, "release/rampart")], "run `cargo build --release`, or name a binary in RAMPART");

function chromiumBinary(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return firstThatExists(
    names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "Chromium is not on PATH",
  );
}

/** Runs `rampart ARGS` on free ports for as long as `work` takes. */
export async function inStudio(
  args: string[],
  work: (studio: Studio) => Promise<void>,
  environment: NodeJS.ProcessEnv = {},
): Promise<void> {
  const token = randomUUID();
  const server = spawn(rampartBinary(), [...args, "--listen", "127.0.0.1:0", "--play-listen", "127.0.0.1:0"], {
    env: { ...process.env, ...environment, RAMPART_ADMIN_TOKEN: token },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stopped = once(server, "exit");
  let browser: Browser | undefined;
  try {
    const addresses = await printedAddresses(server.stdout);
    browser = await chromium.launch({
      executablePath: chromiumBinary(),
      args: ["--autoplay-policy=no-user-gesture-required"],
    });
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(addresses.overlay);
    await page.waitForSelector("#stage[data-seq]");

    const call: Studio["call"] = async (method, route, body) => {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const answer = await fetch(new URL(route, addresses.overlay), { method, headers, body: JSON.stringify(body) });
      if (!answer.ok) throw new Error(`${method} ${route}: ${await answer.text()}`);
      return answer.json();
    };
    await work({ browser, page, addresses, call });
  } finally {
    await browser?.close();
    server.kill();
    await stopped;
  }
}

async function printedAddresses(output: NodeJS.ReadableStream): Promise<Addresses> {
  let printed = "";
  for await (const line of createInterface(output)) {
    printed += `${line}\n`;
    const [overlay, invite, play] = ["Overlay", "Control panel", "Viewer's page"].map(
      (label) => printed.match(new RegExp(`^${label}.*(http:\\S+)`, "m"))?.[1],
    );
    if (overlay && invite && play) return { overlay, invite, play };
  }
  throw new Error("the server stopped without printing its addresses");
}
