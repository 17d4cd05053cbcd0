// Prints the page's figures, in Chromium with WebGL in software at 1280x720. scripts/bench runs it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { eventually, launchChromium, pageFile, Visitor } from "./visitor.js";

const rounds = 5;
const browser = await launchChromium();
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function withPage(link, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pageFile}#${link}`);
  const result = await use(await new Visitor(page).started());
  await page.close();
  return result;
}

function firstFrame({ page }) {
  return page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
}

/** Frames and placements a second, over three seconds once the forecast has arrived. */
async function rates(user) {
  await user.shows(/needs about/);
  return user.page.evaluate(async () => {
    const sample = () => ({ ...window.knightsTour.report(), seconds: performance.now() / 1000 });
    const first = sample();
    await new Promise((resolve) => setTimeout(resolve, 3000));
    const last = sample();
    const rate = (key) => (last[key] - first[key]) / (last.seconds - first.seconds);
    return { frames: rate("frames"), placements: rate("placements") };
  });
}

/** The longest wait for a frame, from opening the starts map until it is full. */
async function longestFrame(user) {
  await user.shows(/needs about/);
  await user.page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    requestAnimationFrame(function watch() {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
      requestAnimationFrame(watch);
    });
  });
  await user.press("s");
  await eventually(async () => (await user.report()).surveyed === 64);
  return user.page.evaluate(() => window.longest);
}

/** Placements a second of the native yardstick on 8x8. */
function plainRate() {
  const bench = fileURLToPath(new URL("../../build/knights-bench", import.meta.url));
  const table = execFileSync(bench, ["--benchmark_filter=^stepper/8x8$"], { encoding: "utf8" });
  const [, , , , millions] = table.match(/^stepper.*/m)[0].split(/ +/);
  return millions * 1e6;
}

async function measure(name, target, figure) {
  const values = [];
  for (let round = 0; round < rounds; ++round) values.push(await figure());
  const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)].map(
    (value) => value.toFixed(value < 10 ? 2 : 0),
  );
  console.log(`${name.padEnd(52)}${`${middle} (${least} to ${most})`.padEnd(24)}${target}`);
}

const bytes = readFileSync(pageFile);
console.log(`The page is ${bytes.length} bytes, and ${gzipSync(bytes).length} gzipped.`);
console.log(`${"page".padEnd(52)}${`median of ${rounds}`.padEnd(24)}target`);
const brute = "size=8&start=b1&steps-per-frame=";
await measure("ms to the first frame", "under 1000", () => withPage("", firstFrame));
await measure("frames a second at 1,000 steps a frame", "50", async () => {
  return (await withPage(`${brute}1000`, rates)).frames;
});
await measure("longest frame in ms while the starts map fills", "under 100", () =>
  withPage(`${brute}1000`, longestFrame),
);
const framesAtMax = [];
await measure("Max, times the native plain recursion", "0.5", async () => {
  const plain = plainRate();
  const { placements, frames } = await withPage(`${brute}max`, rates);
  framesAtMax.push(frames);
  return placements / plain;
});
console.log(`At Max it draws ${median(framesAtMax).toFixed(0)} frames a second.`);
await browser.close();
