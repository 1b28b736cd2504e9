// The server's date, moved by libfaketime, so that a week of streams takes seconds.

import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export class Clock {
  readonly environment: NodeJS.ProcessEnv;
  readonly #file: string;
  #aheadSeconds = 0;

  constructor(folder: string, start: number) {
    this.#file = join(folder, "clock");
    this.set(start);
    this.environment = {
      // The command is only asked where its library is. As the server's parent it would take the signals.
      LD_PRELOAD: execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).trim(),
      FAKETIME_TIMESTAMP_FILE: this.#file,
      FAKETIME_NO_CACHE: "1",
      DONT_FAKE_MONOTONIC: "1",
      NO_FAKE_STAT: "1",
    };
  }

  now(): number {
    return Date.now() + this.#aheadSeconds * 1000;
  }

  set(time: number): void {
    this.#aheadSeconds = Math.ceil((time - Date.now()) / 1000);
    // A rename never shows the library half a file.
    writeFileSync(`${this.#file}.draft`, `${this.#aheadSeconds < 0 ? "" : "+"}${this.#aheadSeconds}\n`);
    renameSync(`${this.#file}.draft`, this.#file);
  }

  skip(minutes: number): void {
    this.set(this.now() + minutes * 60_000);
  }
}
