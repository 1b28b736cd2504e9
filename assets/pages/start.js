// Starts the WASM bundle that <body data-page> names. Nobody watches a browser source, so a page that fails to load,
// or crashes, loads itself again, though never while the server is down: OBS would be left with a blank source.

const RETRY_MS = 3000;
const page = document.body.dataset.page;
let recovering = false;

async function recover() {
  if (recovering) return;
  recovering = true;
  for (;;) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    const health = await fetch(page === "play" ? "/" : "/healthz").catch(() => null);
    if (health?.ok) return location.reload();
  }
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && recover());
addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && recover());

import(`../code/${page}.js`).then((bundle) => bundle.default()).catch(recover);
