// A phone's thumb, share sheet and memory, and a browser that lacks something.

import { button, expect, field, headline, LIST, names, open, tap, test } from "./helpers";

test.use({ viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true });

/** A share sheet that notes what it is given, unless it is to be dismissed. */
const giveShareSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] = [], text }) => {
      if (window.isDismissed) throw new DOMException("dismissed", "AbortError");
      window.shared.push(file ? { name: file.name, type: file.type, text: await file.text() } : { text });
    };
  });
const shared = async (page, count) => {
  await expect.poll(() => page.evaluate("shared.length")).toBe(count);
  return page.evaluate("shared.at(-1)");
};

for (const locale of ["en", "es"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("every part is at the foot of the screen, wherever the page has scrolled, and covers nothing", async ({
      page,
    }) => {
      await open(page);
      await expect(headline(page)).toBeVisible();
      await page.evaluate("scrollTo(0, 99999)");
      const parts = await page.locator(".top nav a").all();
      expect(parts).toHaveLength(6);
      const footer = await page.locator("footer").boundingBox();
      for (const part of parts) {
        const { x, y, width, height } = await part.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect([x >= 0, x + width <= 320.5, y > 530, y >= footer.y + footer.height - 1]).toEqual([
          true,
          true,
          true,
          true,
        ]);
      }
    });
  });
}

test("a chart and a result go to the share sheet", async ({ page }) => {
  await giveShareSheet(page);
  await open(page);
  await tap(button(page, "Share chart"));
  expect(await shared(page, 1)).toMatchObject({ type: "image/png", text: expect.stringMatching(/^.PNG/) });
  // The address of a file is of no use to anyone else.
  await expect(button(page, "Share link")).toHaveCount(0);
  await open(page, "pick");
  await field(page, LIST).fill("Ana\nLuis");
  await tap(button(page, "Draw"));
  await tap(button(page, "Share result"));
  expect((await shared(page, 2)).text).toContain(`1. ${await names(page).textContent()}`);
});

test("an envelope counts as sent only once the sheet has taken it", async ({ page }) => {
  await giveShareSheet(page);
  await open(page, "santa");
  await field(page, LIST).fill("Ana\nLuis\nEva\nMar");
  await tap(button(page, "Draw"));
  await page.getByRole("radio", { name: "Sharing" }).check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.evaluate("window.isDismissed = true");
  await tap(page.locator(".sealed").getByRole("button", { name: "Luis" }));
  await page.waitForTimeout(400);
  await page.evaluate("window.isDismissed = false");
  await tap(page.locator(".sealed").getByRole("button", { name: "Ana" }));
  expect(await shared(page, 1)).toMatchObject({ name: "Ana.html", type: "text/html" });
  await expect(page.locator(".sealed")).toContainText("Sent: 1 of 4");
});

test("a question that would fill a phone's memory is refused", async ({ page }) => {
  await open(page, "anydice?program=output+30000d6");
  await expect(page.locator(".problem")).toContainText("400 MB");
});

/** The worker of this load never hears its question, which so lasts until the page ends. */
async function startEndlessWork(page) {
  await open(page, "pick");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await open(page, "anydice?program=output+3d6");
  await page.waitForFunction(() => /"value":"./.test(sessionStorage.getItem("tirada-in-progress")));
}

test("work during which the browser killed the page does not start again unasked", async ({ page }) => {
  // A page that is killed gets no warning.
  await page.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
  await startEndlessWork(page);
  await page.reload();
  await expect(page.locator(".problem")).toContainText("The browser closed the page");
  await tap(button(page, "Try again"));
  await expect(headline(page)).toContainText("10.5");
});

test("a reload in the middle of long work is no such death", async ({ page }) => {
  await startEndlessWork(page);
  await page.reload();
  await expect(headline(page)).toContainText("10.5");
});

test("without WebAssembly the page says so, and what to do", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await open(page);
  await expect(page.locator("main")).toContainText(/needs WebAssembly.*Lockdown Mode/);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says so in each language, and what to do", async ({ page }) => {
    await open(page);
    await expect(page.locator(".problem [lang=en]")).toBeVisible();
    expect(await page.locator("#app").innerText()).toMatch(
      /^Tirada\s+Tirada needs JavaScript.*necesita JavaScript.*iPhone/s,
    );
  });
});
