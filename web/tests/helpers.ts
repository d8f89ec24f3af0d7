import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";

const PAGE = new URL("../../dist/tirada.html", import.meta.url).href;

/** Every test also holds that nothing is requested from outside the file, and that nothing goes wrong unseen. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const trouble = [];
    context.on("request", (request) => {
      if (!request.url().startsWith(PAGE) && !/^(blob|data):/.test(request.url())) trouble.push(request.url());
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
export const headline = (page) => page.locator(".headline strong").first();
export const names = (page) => page.locator(".names li");

export function commandLine(words, input = "") {
  const program = process.env.TIRADA ?? "../target/debug/tirada";
  return execFileSync(program, ["--lang", "en", ...words], { input, encoding: "utf8", stdio: "pipe" });
}

/** The text of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray())
    .toString()
    .replace(/^\ufeff/, "");
}
