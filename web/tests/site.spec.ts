// The site, from a sub-path of a host that can be updated or go away.

import { readdirSync, readFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { addressOfSite } from "../build/address";
import { button, commandLine, expect, field, headline, LIST, tab, tap } from "./helpers";
import { startHost } from "./host";

/** Every test also holds that no other host is asked for anything, and that this one hears nothing that is typed. */
const test = base.extend({
  host: async ({ context }, use) => {
    const [host, trouble] = [await startHost(), []];
    context.on(
      "request",
      (one) => /^(blob|data):/.test(one.url()) || one.url().startsWith(host.root) || trouble.push(one.url()),
    );
    context.on("weberror", (error) => trouble.push(error.error().message));
    context.on("console", (message) => /Content.Security/.test(message.text()) && trouble.push(message.text()));
    await use(host);
    host.stop();
    expect([...trouble, ...host.missing, ...host.asked.filter((url) => url.includes("?"))]).toEqual([]);
  },
});

test.use({ viewport: { width: 360, height: 740 } });

const CLASS = ["Ana", "Luis", "Eva", "Mar", "Pau"];

const pagesOf = (folder) =>
  readdirSync(`../dist/site/${folder}`, { recursive: true })
    .filter((file) => file.endsWith(".html"))
    .map((file) => `${folder}${file}`);
const source = (file) => readFileSync(`../dist/site/${file}`, "utf8");
const links = (file) =>
  [...source(file).matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, to]) => to.replaceAll("&amp;", "&"));
const isOffline = (page) => expect(page.getByText("is now on this device")).toBeVisible();

async function callOn(page, left) {
  await tap(button(page, "Next"));
  await expect(page.locator(".answer .headline")).toContainText(left);
  return page.locator(".called p").textContent();
}

async function rememberClass(page, host) {
  await page.goto(`${host.root}#1/turns`);
  await field(page, LIST).fill(CLASS.join("\n"));
  await tap(button(page, "+ Remember this list…"));
  await page.getByRole("dialog").getByRole("textbox").fill("3B");
  await tap(page.getByRole("dialog").locator(".primary"));
  await isOffline(page);
  // Only a page that is loaded after the installation is served from the device.
  await page.reload();
}

function release(host) {
  host.edits["index.html"] = (text) => text.replace("<body>", '<body id="newer">');
  host.edits["service-worker.js"] = (text) => text.replace(/(url:"index.html",revision:")/, "$1newer");
}

const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("it can be installed, and then all of it works without its host", async ({ page, context, host }) => {
  await page.goto(host.root);
  await isOffline(page);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.display]).toEqual([[], host.root, "kStandalone"]);
  host.stop();
  const later = await context.newPage();
  await later.goto(`${host.root}?from=chat#1/dice?roll=2d6&exactly=7`);
  await expect(headline(later)).toHaveText("16.6667 %, one in 6");
  await tab(later, "Manual");
  await later.locator("main").getByRole("link", { name: "Calculators", exact: true }).click();
  await later.getByRole("link", { name: "Open in the app" }).first().click();
  await expect(later.locator(".answer")).toContainText("70.6316 %");
  await later.goto(`${host.root}es/birthdays`);
  await expect(later.locator(".answer")).toContainText("50,7297 %");
});

test("an update waits for a draw, and a class keeps its turns through it", async ({ page, context, host }) => {
  await rememberClass(page, host);
  const called = [await callOn(page, "4 are left")];
  await page.evaluate("window.isUntouched = true");
  release(host);
  await lookForUpdate(page);
  await expect(page.getByText("A newer version is ready")).toBeVisible();
  called.push(await callOn(page, "3 are left"));

  const other = await context.newPage();
  await other.goto(host.root);
  await expect(other.locator("#newer")).toHaveCount(0);
  await tap(button(other, "Start it now"));
  await expect(other.locator("#newer")).toBeVisible();
  called.push(await callOn(page, "2 are left"));
  expect(await page.evaluate("window.isUntouched")).toBe(true);

  host.stop();
  await page.close();
  await other.goto(`${host.root}#1/turns`);
  await tap(button(other, "Open 3B"));
  await expect(other.locator(".attendance .done bdi")).toHaveText(CLASS.filter((name) => called.includes(name)));
});

test("an update starts by itself once the app has been closed", async ({ page, context, host }) => {
  await rememberClass(page, host);
  release(host);
  await lookForUpdate(page);
  await expect(page.getByText("A newer version is ready")).toBeVisible();
  await expect(async () => {
    await Promise.all(context.pages().map((one) => one.close()));
    await new Promise((later) => setTimeout(later, 500));
    const next = await context.newPage();
    await next.goto(`${host.root}#1/turns`);
    await expect(next.locator("#newer").getByRole("button", { name: "Open 3B" })).toBeVisible({ timeout: 3000 });
  }).toPass();
});

test("a calculator's address opens it in its language, and gives the front page's links", async ({ page, host }) => {
  await page.addInitScript(() => Object.assign(navigator, { share: async (data) => Object.assign(window, { data }) }));
  await page.goto(`${host.root}es/birthdays/`);
  await expect(page).toHaveTitle(/cumpleaños/i);
  await expect(page.locator(".answer")).toContainText("50,7297 %");
  await page.locator(".form input").first().fill("30");
  await expect(page.locator(".answer")).toContainText("70,6316 %");
  await tap(button(page, "Compartir el enlace"));
  expect(await page.evaluate("data.url")).toBe(`${host.root}#1/odds?example=birthdays&set=people%3D30`);
  await tab(page, "Sorteo");
  await page.reload();
  await expect(button(page, "English")).toBeVisible();
  expect(page.url()).toBe(`${host.root}es/#1/pick`);
});

test("every calculator has a title and a description of its own in each language", () => {
  const names = readdirSync("../crates/tirada-app/examples").map((file) => file.replace(".tirada", ""));
  const said = ["en", "es"].flatMap((language) =>
    names.flatMap((name) => {
      const page = source(`${language}/${name}/index.html`);
      expect(page).toContain(`<html lang="${language}">`);
      expect(links(`${language}/index.html`)).toContain(`${name}/`);
      return /<meta name="description" content="([^"]{20,})"/.exec(page)[1] + /<title>(.+) · Tirada/.exec(page)[1];
    }),
  );
  expect(new Set(said).size).toBe(2 * names.length);
});

test("every link of the site leads to one of its files, and to a heading that is there", () => {
  const broken = pagesOf("").flatMap((file) =>
    links(file)
      .filter((to) => !/^(https|data):/.test(to) && file !== "tirada.html")
      .filter((to) => {
        const { pathname, hash } = new URL(to, `file:///site/${file}`);
        try {
          const target = source(
            decodeURIComponent(pathname)
              .split("/site/")[1]
              .replace(/(^|\/)$/, "$1index.html"),
          );
          return /^#[a-z]/.test(hash) && !target.includes(`id="${decodeURIComponent(hash.slice(1))}"`);
        } catch {
          return true;
        }
      })
      .map((to) => `${file}: ${to}`),
  );
  expect(broken).toEqual([]);
});

test("the manual's search finds a page, and tells the host nothing", async ({ page, host }) => {
  await page.goto(`${host.root}manual/`);
  await expect(page.getByRole("link", { name: "← Tirada" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: /search/i }).click();
  await page.getByRole("searchbox").pressSequentially("envelopes");
  const found = page.locator("#mdbook-searchresults a").first();
  await expect(found).toBeVisible();
  expect(page.url()).not.toContain("envelopes");
  await found.click();
  await expect(page.locator("main")).toContainText("envelope");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("every example of the manual is answered in the app, but for those that show a refusal", async ({
  page,
  host,
}) => {
  test.slow();
  const all = pagesOf("manual/").flatMap((file) => links(file).flatMap((to) => /#1\/.*/.exec(to) ?? []));
  expect(all.length).toBeGreaterThan(100);
  const refused = [];
  await page.goto(host.root);
  for (const hash of new Set(all)) {
    // A link that is not known empties the screen, so what comes next is the example's own.
    await page.evaluate("location.hash = '#1/nothing'");
    await expect(page.getByText("This link is not one")).toBeVisible();
    await page.evaluate((to) => Object.assign(location, { hash: to }) && 0, hash);
    await page.locator(".report[aria-busy=false], .problem, .slip").first().waitFor();
    if (await page.locator(".problem, .slip").count()) refused.push(decodeURIComponent(hash));
  }
  const shownRefused = [/^#1\/anydice\?program=BONUS/, /=2d6\+\+\+1\.5d8$/, /=d6r1$/, /taken=11$/];
  expect(refused.sort()).toEqual(shownRefused.map((link) => expect.stringMatching(link)));
});

test("an example's link asks what its command does", async ({ page, host }) => {
  await page.goto(`${host.root}manual/README.html`);
  await tab(page, "Open in the app →");
  const words = ["odds", 'count(draw(7, deck{"land":24, "spell":36}) = "land")', "--between", "2", "4"];
  await expect(headline(page)).toHaveText(
    /[\d.]+ %, one in [\d.]+/.exec(commandLine(words).replaceAll("\u00a0", " "))[0],
  );
});

test("the site's address follows from the repository's", () => {
  expect(["", "https://example.org/a/b"].map(addressOfSite)).toEqual([undefined, undefined]);
  expect(addressOfSite("https://github.com/OWNER/NAME.git")).toBe("https://owner.github.io/NAME/");
  expect(addressOfSite("https://github.com/OWNER/owner.github.io")).toBe("https://owner.github.io/");
});
