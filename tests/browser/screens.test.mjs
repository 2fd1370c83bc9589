// Every screen fits, is accessible and is translated. Their pictures are left in build/screens, to
// be looked at. With EVERY_LOOK=1, each size is seen in each language and theme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { phone } from "./finger.mjs";
import { assertAccessible, assertFits } from "./fit.mjs";
import { PSEUDO, SPEAK_PSEUDO, speaker, table, untranslated } from "./languages.mjs";
import { withBrowser } from "./support.mjs";
import { bestRoutes, editor, firstLevel, lastLevel, mania, netwalk } from "./tour.mjs";

const world = withBrowser();
const UPRIGHT = [360, 560];
const SIDEWAYS = [640, 320];
const DESKTOP = [1280, 720];

const USUAL_LOOKS = [
  [UPRIGHT, "es", "light"],
  [SIDEWAYS, "pseudo", "forced"],
  [DESKTOP, "en", "blueprint"],
];
const EVERY_LOOK = [UPRIGHT, SIDEWAYS, DESKTOP].flatMap((size) => [
  ...["en", "es"].flatMap((lang) => ["blueprint", "light"].map((theme) => [size, lang, theme])),
  [size, "pseudo", "forced"],
]);

function settingsFor(size, lang, theme) {
  const isPseudo = lang === "pseudo";
  return {
    ...phone(...size),
    deviceScaleFactor: 1,
    locale: isPseudo ? "en" : lang,
    forcedColors: theme === "forced" ? "active" : "none",
    prepare: isPseudo ? SPEAK_PSEUDO : `localStorage["pipe-runner-site-theme"] = "${theme}"`,
  };
}

for (const [size, lang, theme] of process.env.EVERY_LOOK ? EVERY_LOOK : USUAL_LOOKS) {
  const look = `${size.join("x")}-${lang}-${theme}`;
  const say = speaker(lang === "pseudo" ? PSEUDO : table(lang));
  for (const tour of [firstLevel, lastLevel, bestRoutes, netwalk, mania, editor]) {
    test(`${tour.name}, by touch at ${look}`, async () => {
      const page = await world.open("/host.html", settingsFor(size, lang, theme));
      const faults = [];
      const check = async (screen) => {
        await page.screenshot({ path: `build/screens/${look}/${tour.name}-${screen}.png` });
        await assertFits(page, screen);
        const pageSize = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth, scrollHeight];
        });
        assert.deepEqual(pageSize, size);
        if (lang === "pseudo") assert.deepEqual(await untranslated(page), []);
        else await assertAccessible(page, screen);
      };
      // One run names every screen that is wrong.
      const note = (screen) => (error) => faults.push(`${screen}: ${error.actual ?? error}`);
      await tour(page, (screen) => check(screen).catch(note(screen)), say);
      assert.equal(faults.join("\n"), "");
    });
  }
}
