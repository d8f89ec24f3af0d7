// Charts and long numbers say what they are, on a phone.

import { button, expect, field, headline, open, pause, test } from "./helpers";

test.use({ viewport: { width: 360, height: 740 } });

const axis = (page) => page.locator(".plot > svg > text");

test("shortened fractions give every digit on request", async ({ page }) => {
  await open(page, "dice?roll=40d6");
  await button(page, "Show table").click();
  await expect(page.locator(".chart td").last()).toContainText("…");
  await pause(page);
  await field(page, "Show every digit").check();
  await expect(page.locator(".chart td").last()).toHaveText(new RegExp(`^\\d+/${6n ** 40n}$`));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await field(page, "Dice").fill("2");
  await expect(headline(page)).toContainText("from 2 to 12");
  await expect(field(page, "Show every digit")).toHaveCount(0);
});

test("no number with an exponent or a shortened middle is broken, on the screen or on paper", async ({ page }) => {
  await open(page, "dice?roll=12d6&roll=13d6&roll=40d6&at-least=70");
  await button(page, "Show table").click();
  await expect(page.locator(".chart td").first()).toBeVisible();
  for (const media of ["screen", "print"]) {
    await page.emulateMedia({ media });
    const lineCounts = await page.locator(".report").evaluate((report) => {
      const [walker, counts] = [document.createTreeWalker(report, NodeFilter.SHOW_TEXT), []];
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const { index, 0: number } of node.data.matchAll(/[\d.]+(e-|…)\d+/g)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + number.length);
          counts.push(range.getClientRects().length);
        }
      }
      return counts;
    });
    expect(Math.max(...lineCounts)).toBe(1);
  }
});

test("the line under a chart reads out the row that holds the target", async ({ page }) => {
  for (const [condition, row] of [
    ["exactly=1101", /^Total: 1101–1102$/],
    ["at-least=1101", /^Total: 1101–/],
    ["at-most=1000", /–1000$/],
  ]) {
    await open(page, `dice?roll=300d6&${condition}`);
    await expect(page.locator(".readout > b")).toHaveText(row);
  }
});

test("an axis shows where it jumps, and names the ends that stand for many results", async ({ page }) => {
  await open(page, `dice?roll=${encodeURIComponent("if(d2 = 1, d20, 5000 + d20)")}`);
  await expect(page.locator(".plot .skip")).toHaveCount(1);
  await expect(axis(page).filter({ hasText: /^20$/ })).toHaveCount(1);
  await expect(page.getByText("The axis is not to scale")).toBeVisible();
  await open(page, "dice?roll=d20*d20");
  await expect(page.locator(".plot .skip")).toHaveCount(0);
  await expect(page.getByText("The axis is not to scale")).toBeVisible();
  await open(page, "dice?roll=300d6");
  await expect(axis(page).filter({ hasText: /^[≤≥]/ })).toHaveCount(2);
  await expect(page.locator(".plot .skip")).toHaveCount(0);
});

test("a link says that it is loading, until its calculator comes", async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.saidAtFirst ??= document.querySelector("#app p")?.textContent;
    }).observe(document, { childList: true, subtree: true });
    const held = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await open(page, "odds?example=birthdays");
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(await page.evaluate("saidAtFirst")).toBe("Loading… Cargando…");
  await page.evaluate("release()");
  await expect(headline(page)).toContainText("50.7297");
  await expect(page.getByText("Loading…")).toHaveCount(0);
});
