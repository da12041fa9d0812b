// Plays the web package in Chromium with real clicks, keys and touches. tests/packages/play-web runs it.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const [folder, replays, nativeGame, pictures] = process.argv.slice(2);
const saves = "/libsdl/gwimun";
const types = { ".html": "text/html", ".js": "text/javascript" };

/** A plain static host, which can keep back the later packs. */
const host = { served: 0, withheld: true, waiting: [] };
const server = http.createServer((request, response) => {
  const name = path.basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  const send = () => {
    if (!fs.existsSync(path.join(folder, name))) {
      return response.writeHead(404).end();
    }
    const bytes = fs.readFileSync(path.join(folder, name));
    host.served += bytes.length;
    response.writeHead(200, { "content-type": types[path.extname(name)] ?? "application/octet-stream" }).end(bytes);
  };
  host.withheld && /^(field|station)-/.test(name) ? host.waiting.push(send) : send();
});

class Player {
  static async open(browser, options) {
    const player = new Player();
    player.size = options.viewport;
    player.page = await (await browser.newContext({ locale: "en-US", ...options })).newPage();
    player.page.setDefaultTimeout(180_000);
    player.faults = [];
    player.page.on("pageerror", (error) => player.faults.push(error.message));
    player.page.on("console", (line) => /GL_INVALID|WebGL: |without sound/.test(line.text()) && player.faults.push(line.text()));
    await player.page.addInitScript(() => (navigator.vibrate = (ms) => (globalThis.vibrated = ms)));
    await player.load();
    return player;
  }

  async load() {
    await this.page.goto(`http://localhost:${server.address().port}/?seed=5&events`);
    await this.page.waitForFunction(() => document.querySelector("#veil").hidden || document.querySelector("progress").hidden);
    assert.ok(await this.page.isHidden("#veil"), await this.page.textContent("#status"));
    await this.frames(3);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** From the game's 1920x1080 stage. */
  at(x, y) {
    const scale = Math.min(this.size.width / 1920, this.size.height / 1080);
    return { x: this.size.width / 2 + (x - 960) * scale, y: this.size.height / 2 + (y - 540) * scale };
  }

  async click(x, y) {
    const place = this.at(x, y);
    await this.page.mouse.click(place.x, place.y);
    await this.frames(3);
  }

  async tap(x, y) {
    const place = this.at(x, y);
    await this.page.touchscreen.tap(place.x, place.y);
    await this.frames(3);
  }

  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  read(file) {
    return this.page.evaluate((name) => (gwimun.FS.analyzePath(name).exists ? [...gwimun.FS.readFile(name)] : null), file)
      .then((bytes) => bytes && Buffer.from(bytes));
  }

  async events(type) {
    const lines = String(await this.read("/events.jsonl")).split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line)).filter((event) => event.type === type);
  }

  /** Repeats `act` while it waits, since a screen may be deaf at first. */
  async until(what, happened, act = () => {}) {
    for (const deadline = Date.now() + 120_000; !(await happened()); await this.frames(2)) {
      assert.deepEqual(this.faults, []);
      if (Date.now() > deadline) {
        await this.picture("failure");
        assert.fail(`no sign of ${what}`);
      }
      await act();
    }
    console.log(`play-web: ${what}`);
  }

  async untilLogged(what, type, act) {
    const before = (await this.events(type)).length;
    await this.until(what, async () => (await this.events(type)).length > before, act);
  }

  picture(name) {
    return this.page.screenshot({ path: path.join(pictures, `web-${name}.png`) });
  }

  async close() {
    assert.deepEqual(this.faults, []);
    await this.page.context().close();
  }
}

function verifyOnLinux(replay) {
  const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "gwimun-")), "web.gwr");
  fs.writeFileSync(file, replay);
  const summary = JSON.parse(execFileSync(nativeGame, ["replay", file, "--verify"]));
  fs.rmSync(path.dirname(file), { recursive: true });
  return summary;
}

/** Returns where the Field starts her. */
async function playAtADesk(browser) {
  const player = await Player.open(browser, { viewport: { width: 640, height: 360 } });
  const { page } = player;
  await player.picture("title");
  await player.click(272, 598);
  await player.click(1020, 908);
  await player.untilLogged("a dash in the Field", "dash", () => player.type("Space"));
  console.log(`play-web: ${host.served} bytes were downloaded by then`);
  assert.ok(host.served < 20_000_000);
  const startX = (await player.events("dash"))[0].x;
  await player.picture("field");
  await player.type("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "ArrowLeft", "Escape", "ArrowDown", "Enter");
  await player.until("a suspended Field", () => player.read(`${saves}/replays/run-000001.gwr`));
  const left = verifyOnLinux(await player.read(`${saves}/replays/run-000001.gwr`));

  await player.click(400, 654);
  await player.picture("downloading");
  host.withheld = false;
  host.waiting.splice(0).forEach((send) => send());
  await page.waitForFunction(() => gwimun.page.download(1) === 1);
  await player.frames(3);
  await player.type("Enter", "Enter");
  const locked = () => page.evaluate(() => document.pointerLockElement !== null);
  await player.until("the pointer locked", locked, () => player.click(960, 540));
  await player.untilLogged("a shot in the Station", "fire", () => player.click(960, 540));
  const yaw = async () => (await player.events("fire")).at(-1).yaw_deg;
  const before = await yaw();
  await page.mouse.move(560, 180, { steps: 4 });
  await player.until("a turn by the mouse", async () => Math.abs((await yaw()) - before) > 5, async () => {
    await page.mouse.down();
    await page.mouse.up();
  });
  await player.picture("station");
  await page.evaluate(() => document.exitPointerLock());
  await player.until("a pause and a save as the pointer is freed", () => player.read(`${saves}/suspended/station.run`));
  await page.evaluate(() => new Promise((done) => gwimun.FS.syncfs(done)));

  await player.load();
  assert.equal(JSON.parse(await player.read(`${saves}/settings.json`)).effects_volume, 0.7);
  await player.type("Enter", "Enter");
  await player.untilLogged("the Field, resumed after a reload", "dash", () => player.type("Space"));
  assert.ok((await player.events("dash"))[0].t >= left.seconds - 0.01);
  await player.type("Escape", "ArrowUp", "ArrowUp", "Enter");
  assert.ok(verifyOnLinux(await player.read(`${saves}/replays/run-000002.gwr`)).seconds > left.seconds);

  for (const mode of ["field", "station"]) {
    const summary = await page.evaluate(async (replay) => {
      const { createGame, fetchPack } = await import("./download.js");
      const [first] = await (await fetch("packs.json")).json();
      const lines = [];
      const game = await createGame(await fetchPack(first, () => {}), { print: (line) => lines.push(line), printErr: (line) => lines.push(line) });
      game.FS.writeFile("/run.gwr", Uint8Array.from(atob(replay), (letter) => letter.charCodeAt(0)));
      return { code: game.callMain(["replay", "/run.gwr", "--verify"]), text: lines.join("\n") };
    }, fs.readFileSync(path.join(replays, `${mode}.gwr`), "base64"));
    assert.deepEqual(summary, { code: 0, text: fs.readFileSync(path.join(replays, `${mode}.json`), "utf8").trim() });
    console.log(`play-web: the ${mode} replay verifies: ${JSON.parse(summary.text).hash}`);
  }
  await player.close();
  return startX;
}

async function playOnAPhone(browser, startX) {
  const player = await Player.open(browser, { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...places) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ ...player.at(x, y), id })) });
  await player.picture("phone-title");
  await player.tap(208, 756);
  await player.tap(1020, 908);
  await touch("touchStart", [200, 700]);
  await player.frames(3);
  await touch("touchMove", [60, 700]);
  await player.frames(6);
  await touch("touchStart", [60, 700], [1940, 890]);
  await player.until("a dash by the second thumb, before it lifts", async () => (await player.events("dash")).length > 0);
  assert.ok((await player.events("dash"))[0].x < startX, "the first thumb has walked her west");
  assert.ok((await page.evaluate(() => globalThis.vibrated)) >= 10);
  await player.picture("phone-field");
  await touch("touchEnd");
  await player.tap(2040, 230);
  await player.picture("phone-pause");
  await player.tap(950, 630);
  await player.tap(1100, 490);
  await player.until("a setting changed by touch", () => player.read(`${saves}/settings.json`));
  await player.picture("phone-settings");
  await player.tap(640, 888);
  await player.tap(950, 752);

  await page.waitForFunction(() => gwimun.page.download(1) === 1);
  await player.tap(1336, 878);
  await player.tap(1230, 660);
  await player.picture("phone-lab");
  const [download] = await Promise.all([page.waitForEvent("download"), player.tap(1627, 46)]);
  assert.match(fs.readFileSync(await download.path(), "utf8"), /\[feel/);
  console.log("play-web: a mod from the lab, by touch");
  await player.close();
}

server.listen(0, "localhost", async () => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  try {
    await playOnAPhone(browser, await playAtADesk(browser));
  } finally {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
});
