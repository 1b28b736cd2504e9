// Fails if the overlay's CSS, JavaScript or WASM needs a newer browser than OBS 28 to 30 has. Run `cargo build` first.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import language from "eslint-plugin-es-x";
import stylelint from "stylelint";
import wabt from "wabt";
import { ROOT, TARGET } from "./paths.ts";

const BROWSER = "chrome 103";
/** All that Chromium 103 has beyond the first WASM standard. */
const WASM_FEATURES = {
  bulk_memory: true,
  multi_value: true,
  mutable_globals: true,
  reference_types: true,
  sat_float_to_int: true,
  sign_extension: true,
  simd: true,
};

async function cssFaults(source: { files: string[] } | { code: string }): Promise<string[]> {
  const allow = { partialImplementation: true, prefix: true };
  const config = {
    plugins: ["stylelint-browser-compat"],
    rules: {
      "plugin/browser-compat": [true, { browserslist: [BROWSER], allow }],
      "max-nesting-depth": [0, { ignore: ["blockless-at-rules"] }],
    },
  };
  const { results } = await stylelint.lint({ ...source, config, configBasedir: import.meta.dirname, cwd: ROOT });
  return results.flatMap(({ source, warnings }) => warnings.map(({ line, text }) => `${source}:${line}: ${text}`));
}

async function scriptFaults(name: string, code: string): Promise<string[]> {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [
      compat.configs["flat/recommended"],
      language.configs["flat/restrict-to-es2022"],
      { settings: { browsers: [BROWSER] } },
    ],
  });
  const [{ messages }] = await eslint.lintText(code);
  return messages.map(({ line, message }) => `${name}:${line}: ${message}`);
}

async function wasmFaults(name: string, module: Uint8Array): Promise<string[]> {
  const tools = await wabt();
  try {
    tools.readWasm(module, { ...WASM_FEATURES, check: true });
    return [];
  } catch (fault) {
    return [`${name}: ${fault}`];
  }
}

type Sample = [name: string, faults: Promise<string[]>];

/** A checker that has stopped checking would pass everything, so each must first refuse something too new. */
async function blindSpots(): Promise<string[]> {
  const css = [
    "a{translate:1px}",
    "a:has(b){top:0}",
    "a{color:color-mix(in srgb,red,blue)}",
    "a{b{top:0}}",
    "a{top:1dvh}",
  ];
  const tailCall = (await wabt()).parseWat("sample", "(module (func return_call 0))", { tail_call: true });
  const samples: Sample[] = [
    ...css.map((code): Sample => [code, cssFaults({ code })]),
    ...["Promise.withResolvers()", "new Highlight()"].map((code): Sample => [code, scriptFaults("sample", code)]),
    ["a tail call", wasmFaults("sample", tailCall.toBinary({}).buffer)],
  ];
  const missed = samples.map(async ([name, faults]) =>
    (await faults).length ? [] : [`the check lets ${name} through`],
  );
  return (await Promise.all(missed)).flat();
}

const bundles = ["debug", "front-end"]
  .map((profile) => join(TARGET, "front-end/wasm32-unknown-unknown", profile, "overlay.bundle"))
  .filter(existsSync);
const scripts = [resolve(ROOT, "assets/pages/start.js"), ...bundles.map((bundle) => join(bundle, "overlay.js"))];
const modules = bundles.map((bundle) => join(bundle, "overlay_bg.wasm"));

const faults = await Promise.all([
  bundles.length ? [] : [`no overlay is built in ${TARGET}: run cargo build`],
  blindSpots(),
  // The viewer's page runs on phones, and never in OBS.
  cssFaults({ files: ["assets/css/**/*.css", "!assets/css/play/**", "overlay/obs/games/**/*.css"] }),
  ...scripts.map((file) => scriptFaults(file, readFileSync(file, "utf8"))),
  ...modules.map((file) => wasmFaults(file, new Uint8Array(readFileSync(file)))),
]).then((lists) => lists.flat());

console.log(faults.length ? faults.join("\n") : `The overlay's CSS, JavaScript and WASM all suit ${BROWSER}.`);
process.exitCode = faults.length ? 1 : 0;
