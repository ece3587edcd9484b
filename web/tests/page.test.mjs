// The built page, from disk and with no network, in the system's Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test, { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

const PAGE = new URL("../../build/web/nimber.html", import.meta.url).href;
const PHONE = { viewport: { width: 375, height: 700 } };
const ENDLESS = "domineering(9x9)";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

function pageTest(name, link, check, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      offline: true,
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    await page.goto(PAGE + link);
    await check(page, {
      press: (label) => page.getByRole("button", { name: label, exact: true }).click(),
      see: (text) => page.getByText(text).first().waitFor(),
    });
    assert.deepEqual(troubles, []);
    await context.close();
  });
}

const linkTo = (view, settings) => `#${view}?${new URLSearchParams(settings)}`;

pageTest(
  "a whole game",
  linkTo("play", { position: "1 2" }),
  async (page, { press, see }) => {
    await press("First");
    await see("Your move.");
    assert.equal(await page.getByText("Value").count(), 0);
    await press("Part 2, toothpick 1");
    await see("You lost the win at move 1");
    await press("Undo");
    await see("Your move.");
    await press("Hint");
    await see("There is a winning move");
    await press("Part 2, toothpick 2");
    await see("You play 2 → 1");
    await page.getByRole("button", { name: /toothpick 1/ }).click();
    await see("You win!");
  },
  { reducedMotion: "no-preference" },
);

pageTest(
  "cells, edges and chips, by pointer and by keyboard",
  linkTo("play", {
    position: 'domineering(3x2) + hackenbush("0-1:R 1-2:B 0-3:W") + BRB',
    against: "friend",
    start: "first",
  }),
  async (page, { press, see }) => {
    await press("Part 1, a2, empty");
    await press("Part 1, a3, empty");
    await see("Blue plays a2-a3");
    await press("Part 2, white edge 3");
    await see("Red plays cut 0-3:W");
    await page.getByRole("button", { name: "Part 3, blue chip 1" }).focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await see("Blue plays BRB → BR");
  },
);

pageTest("an edit, and a link to it", "#explore", async (page, { press, see }) => {
  await see("*13");
  assert.equal(await page.locator(".item.marked").count(), 5);
  await press("One more in part 1");
  await see("*10");
  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await friend.getByText("nim(4,5,11)").first().waitFor();
  await page.getByLabel("Type any line").fill("BR + lasekr(3)");
  assert.equal(await page.locator(".place mark").textContent(), "l");
  assert.equal(await page.getByText("*10").count(), 0);
});

const MARKUP = '"<img src=x><b id=planted>"';
pageTest("a link stays text", linkTo("explore", { line: MARKUP }), async (page, { see }) => {
  await see("<img src=x>");
  await page.goto(PAGE + linkTo("play", { position: MARKUP, against: MARKUP, seed: MARKUP }));
  await page.locator(".play .fault").waitFor();
  assert.equal(await page.locator("img, #planted").count(), 0);
});

pageTest("a cancel", linkTo("explore", { line: ENDLESS }), async (page, { press, see }) => {
  await press("Cancel");
  await see("Stopped.");
  await press("BRR + BR + R");
  await see("Red wins");
  await page.goto(PAGE + linkTo("play", { position: ENDLESS, against: "friend", start: "first" }));
  await press("Part 1, a1, empty");
  await see("Red to move");
  await press("Hint");
  await press("Cancel");
  await press("Undo");
  await see("Blue to move");
});

pageTest("lessons, the quiz and a worksheet", "#learn", async (page, { press, see }) => {
  for (let step = 1; step <= 7; ++step) {
    for (const tab of await page.locator(".lesson .examples button").all()) {
      await tab.click();
      await see(/first or second\?|Question 1 of/);
    }
    await page.getByRole("link", { name: /^Next/ }).click();
    await page.locator(`[aria-current=step][href$="=${step + 1}"]`).waitFor();
  }
  const numbers = (await page.getByText("Add these nimbers").textContent()).match(/\d+/g);
  await page.getByLabel("Your answer").fill(String(numbers.reduce((sum, next) => sum ^ next, 0)));
  await press("Check");
  await see("Right!");
  const [saved] = await Promise.all([page.waitForEvent("download"), press("Save a worksheet")]);
  assert.match(readFileSync(await saved.path(), "utf8"), /Answer key/);
});

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
  const scan = async (page, { see }) => {
    const views = [
      [
        linkTo("play", { position: "nim(3) + BWR + clobber(2x2) + {1|0}", start: "first" }),
        "Your move",
      ],
      [linkTo("explore", { line: "kayles(5) + BR + {2|-1}" }), "Thermograph"],
      ["#learn?step=6", "first or second?"],
    ];
    for (const [link, sign] of views) {
      await page.goto(PAGE + link);
      await see(sign);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    }
  };
  pageTest(`accessibility in ${options.colorScheme}`, "", scan, options);
}
