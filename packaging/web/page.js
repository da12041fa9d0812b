// Starts the game, and is what src/platform/browser.cpp calls.
import { createGame, fetchPack, install } from "./download.js";

const korean = navigator.language.startsWith("ko");
const say = (english, inKorean) => (korean ? inKorean : english);
const canvas = document.getElementById("canvas");
const veil = document.getElementById("veil");
const bar = veil.querySelector("progress");
const status = document.getElementById("status");
const note = document.getElementById("note");
const userFolder = "/libsdl"; // Where SDL keeps a user's files.

let game;
let latePacks = [];
let wantsScreen = false;

function stopped(failure) {
  document.exitPointerLock?.();
  veil.hidden = false;
  bar.hidden = true;
  status.textContent = failure
    ? `${say("Gwimun has stopped. Reload the page to try again.", "귀문이 멈췄습니다. 새로 고쳐 다시 시도해 주세요.")} (${failure})`
    : say("Reload the page to play again.", "다시 하려면 새로 고치세요.");
}

function followScreenWish() {
  if (wantsScreen && !document.fullscreenElement) {
    // Refused unless a press has just come, so each press tries again.
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (!wantsScreen && document.fullscreenElement) {
    document.exitFullscreen();
  }
}

const page = {
  stopped,
  download(part) {
    const needed = latePacks.slice(0, part + 1);
    const sum = (key) => needed.reduce((total, pack) => total + (pack[key] ?? 0), 0);
    return needed.every((pack) => pack.installed) ? 1 : Math.min(0.99, sum("received") / sum("size"));
  },
  fillScreen(fills) {
    wantsScreen = Boolean(fills);
    followScreenWish();
  },
  handOver(file) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([game.FS.readFile(file)]));
    link.download = file.split("/").pop();
    link.click();
  },
};

function tellOfUnkeptSaves(error) {
  if (error) {
    note.textContent = say("This browser is not keeping your saves.", "이 브라우저에 저장할 수 없습니다.");
    setTimeout(() => (note.textContent = ""), 10_000);
  }
}

async function mountSaves() {
  game.FS.mkdir(userFolder);
  const sync = game.IDBFS.syncfs;
  game.IDBFS.syncfs = (mount, populate, done) =>
    sync(mount, populate, (error) => {
      tellOfUnkeptSaves(error);
      done(error);
    });
  game.FS.mount(game.IDBFS, { autoPersist: true }, userFolder);
  await new Promise((done) => game.FS.syncfs(true, done));
}

async function fetchTheRest() {
  for (const pack of latePacks) {
    while (!pack.installed) {
      try {
        install(game, await fetchPack(pack, (bytes) => (pack.received = bytes)));
        pack.installed = true;
      } catch (error) {
        console.warn(error);
        await new Promise((done) => setTimeout(done, 3000));
      }
    }
  }
}

/** `?lang=ko&seed=7` stand for those flags, and `?events` keeps an event log at /events.jsonl. */
function flags() {
  const query = new URLSearchParams(location.search);
  const given = ["lang", "seed"].filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  return query.has("events") ? [...given, "--events=/events.jsonl"] : given;
}

function listen() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("webglcontextlost", () => stopped("WebGL"));
  for (const press of ["pointerup", "keyup"]) {
    addEventListener(press, followScreenWish);
  }
  document.addEventListener("visibilitychange", () => document.hidden && game._gwimun_frame());
  // Ctrl crouches and W walks, and no page can keep the two from closing its tab.
  addEventListener("beforeunload", (event) => document.pointerLockElement && event.preventDefault());
}

async function start() {
  document.documentElement.lang = say("en", "ko");
  status.textContent = say("Opening the gate…", "문을 여는 중…");
  const [first, ...rest] = await (await fetch("packs.json", { cache: "no-cache" })).json();
  latePacks = rest;
  const files = await fetchPack(first, (bytes) => (bar.value = bytes / first.size));
  let lastError = "";
  const printErr = (line) => console.warn((lastError = line));
  game = await createGame(files, { canvas, page, printErr, onAbort: stopped });
  globalThis.gwimun = game;
  await mountSaves();
  if (game.callMain(flags()) !== 0) {
    throw new Error(lastError);
  }
  listen();
  veil.hidden = true;
  canvas.focus();
  await fetchTheRest();
}

start().catch((error) => stopped(error.message));
