// Writes docs/overlay.png: the fullest moment of two minutes of `rampart demo`.

import { join } from "node:path";
import { LANDSCAPE } from "./art/landscape.ts";
import { ROOT } from "./paths.ts";
import { inStudio } from "./studio.ts";

const WATCH_MS = 120_000;
/** What a good picture has, and how much each is worth. */
const SIGHTS = {
  ".crit": 8,
  ".duel[data-duel=combat]:not(.replaying)": 6,
  ".run.featured": 4,
  ".board": 4,
  ".barrier[data-stage=fallen]": 2,
  ".barrier[data-stage=breaking]": 1,
  ".boost": 1,
  ".paid": 2,
  ".crown": 2,
  ".reply, .refusal": -3,
  ".shards, .rise": -4,
};

await inStudio(["demo"], async ({ page }) => {
  const backdrop = `data:image/svg+xml,${encodeURIComponent(LANDSCAPE)}`;
  await page.addStyleTag({ content: `html { background: url("${backdrop}") 0 0 / cover }` });

  // A moment passes faster than a screenshot is taken, so the page is copied, and the best copy is posed afterwards.
  const best = await page.evaluateHandle((sights) => {
    const stage = document.getElementById("stage") as HTMLElement;
    const best = { score: 0, copy: stage.cloneNode(true) };
    setInterval(() => {
      const score = Object.entries(sights).reduce(
        (sum, [sight, worth]) => sum + (stage.querySelector(sight) ? worth : 0),
        0,
      );
      if (score >= best.score) Object.assign(best, { score, copy: stage.cloneNode(true) });
    }, 200);
    return best;
  }, SIGHTS);
  await page.waitForTimeout(WATCH_MS);

  await best.evaluate(({ copy }) => {
    document.getElementById("stage")?.replaceWith(copy);
    for (const animation of document.getAnimations()) {
      const target = (animation.effect as KeyframeEffect).target;
      animation.pause();
      animation.currentTime = target?.closest(".barrier-figures, .attack, .chips, .paid") ? 400 : 2000;
    }
  });
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(ROOT, "docs/overlay.png") });
});
