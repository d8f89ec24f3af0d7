import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";

const PAGE = new URL("../../dist/tirada.html", import.meta.url).href;
const HTTP = "http://tirada.test/";

/** Every test also holds that nothing is requested from outside the file, and that nothing goes wrong unseen. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const trouble = [];
    context.on("request", (request) => {
      if (![PAGE, HTTP].some((own) => request.url().startsWith(own)) && !/^(blob|data):/.test(request.url()))
        trouble.push(request.url());
    });
    page.on("pageerror", (error) => error.message.includes("on purpose") || trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    await use(page);
    expect(trouble).toEqual([]);
  },
});

export { expect };

export const ANNOUNCEMENT = "../crates/tirada-cli/tests/cli/public/announcement-1.json";
export const RECEIPT = "../crates/tirada-cli/tests/cli/public/receipt-1.json";

export const open = (page, link = "") => page.goto(link ? `${PAGE}#1/${link}` : PAGE);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const headline = (page) => page.locator(".headline strong").first();
/** The report, once it is that of what was last typed. */
export const settled = (page) => page.locator(".answer .report[aria-busy=false]");
export const fitsTheScreen = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
export const names = (page) => page.locator(".names li");

/** The editor is no form control, so it has no value: this holds its lines, which must be few enough to be drawn. */
export const expectText = (box, text) =>
  expect
    .poll(async () => (await box.locator(".cm-line").allTextContents()).join("\n"))
    [typeof text === "string" ? "toBe" : "toMatch"](text);

/** What the address holds under a name. */
export const linked = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);

export const LIST = "Names or options, one a line";

/** The names that enter the draw, as the library read them. */
export const entered = (page) => page.locator(".entries tbody td:nth-child(2)");

export const openText = (page, text, name = "list.csv", encoding = "utf8") =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

/** Pastes more than a text box should hold. */
export const pasteMany = (page, count, end = "") =>
  field(page, LIST).evaluate(
    (box, [length, tail]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", Array.from({ length }, (_, i) => `Name ${i + 1}${tail}`).join("\n"));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [count, end],
  );

export function commandLine(words, input = "") {
  const program = process.env.TIRADA ?? "../target/debug/tirada";
  return execFileSync(program, ["--lang", "en", ...words], { input, encoding: "utf8", stdio: "pipe" });
}

/** The name and the text of the file that a button saves. */
export async function savedFile(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).first().click()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), text: bytes.toString().replace(/^\ufeff/, "") };
}

export const saved = async (page, label) => (await savedFile(page, label)).text;

/** Waits until the next click will not be taken for the second half of a double tap. */
export const pause = (page) => page.waitForTimeout(400);

/** Presses some buttons in turn, no faster than a person who means each press. */
export async function press(page, ...labels) {
  for (const label of labels) {
    await pause(page);
    await button(page, label).click();
  }
}

/** A tap that is meant by itself. A click elsewhere comes first, so that it is not the second half of a double tap. */
export async function tap(locator) {
  await locator.page().evaluate(() => document.body.click());
  await locator.click();
}

/** Two taps of a finger on one spot, whatever the first one puts there. */
export async function doubleTap(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.evaluate(
    async ([clientX, clientY]) => {
      // Both are made at once, so that a busy machine cannot part their times.
      const taps = [1, 1].map(
        (detail) => new MouseEvent("click", { clientX, clientY, detail, bubbles: true, cancelable: true }),
      );
      for (const tap of taps) {
        document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
        await new Promise((next) => setTimeout(next, 100));
      }
    },
    [x + width / 2, y + height / 2],
  );
}

/** Answers the question that a button asks before it loses something. */
export const answerWarning = (page, name) => page.getByRole("alertdialog").getByRole("button", { name }).click();

/** Opens the page as a club's own server would give it, over plain http. The browser is handed the file directly. */
export async function openOverHttp(page, link) {
  await page.route(`${HTTP}**`, (route) => route.fulfill({ path: new URL(PAGE).pathname }));
  await page.goto(`${HTTP}#1/${link}`);
}

/** What a button copies, as a paste gives it once the page no longer says that it is copying. */
export async function copied(page, label, type = "text/plain") {
  await press(page, label);
  await expect(button(page, label).locator("+ [role=status]")).not.toHaveText("…");
  await page.evaluate((wanted) => {
    window.pasted = new Promise((resolve) => {
      const take = (event) => {
        event.preventDefault();
        resolve(event.clipboardData.getData(wanted));
      };
      addEventListener("paste", take, { once: true });
    });
  }, type);
  await page.keyboard.press("ControlOrMeta+V");
  return page.evaluate("pasted");
}
