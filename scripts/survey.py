#!/usr/bin/env python3
"""Plays many seeds of one mode with each bot, and prints the figures of docs/balance.md."""

import argparse
import json
import os
import subprocess
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

PLAY = Path(__file__).resolve().parent.parent / "play"
Line = dict[str, Any]
PATTERNS = {"basic", "burst", "radial"}
COMMON_MOVES = PATTERNS | {"melee"}
GUNS = 5
SHORT_OF_ROUNDS = 2000  # Damage in hand: about what one of the first named takes.


class Share(NamedTuple):
    part: int
    whole: int


Figures = dict[str, Any]  # Over the runs, bools are counted, shares are pooled, and numbers give their median.


def field_figures(events: list[Line], seconds: float) -> Figures:
    level_times = [event["t"] for event in events if event["type"] == "level_up"]
    figures = {"first level-up, s": level_times[0]} if level_times else {}
    for minute in (3, 6, 9):
        if seconds >= minute * 60:
            figures[f"level at {minute}:00"] = 1 + sum(time <= minute * 60 for time in level_times)
            fired = {event["weapon"] for event in events if event["type"] == "fire" and event["t"] <= minute * 60}
            figures[f"weapons at {minute}:00"] = len(fired)
    return figures


def build_figures(events: list[Line], summary: Line) -> Figures:
    counts = Counter(event["type"] for event in events)
    figures: Figures = {f"{kind} uses": counts[kind] for kind in ("chest", "jar", "shrine", "reroll", "skip", "banish")}
    if summary["outcome"] == "cleared":
        evolved = [event["item"] for event in events if event["type"] == "chest" and event["evolved"]]
        figures["weapons evolved in a win"] = len(evolved)
        figures |= {f"wins with {item}": True for item in (*summary["damage"], *evolved)}
    return figures


def moves_shown(events: list[Line]) -> dict[int, set[str]]:
    """By monster, the moves that it released, and whose tell or release was on screen. An ambush ends behind you."""
    tell_was_seen: dict[tuple[int, str], bool] = {}
    shown: dict[int, set[str]] = defaultdict(set)
    for event in events:
        if event["type"] == "tell":
            tell_was_seen[event["id"], event["pattern"]] = event["seen"]
        elif event["type"] == "attack" and (event["seen"] or tell_was_seen.get((event["id"], event["pattern"]))):
            shown[event["id"]].add(event["pattern"])
    return shown


def named_figures(events: list[Line]) -> Figures:
    named = [event["id"] for event in events if event["type"] == "spawn" and event["rank"] == "named"]
    slain = {event["id"] for event in events if event["type"] == "death"}.intersection(named)
    attacks = [event for event in events if event["type"] == "attack"]
    used = {attack["id"] for attack in attacks if attack["pattern"] not in COMMON_MOVES}
    figures = {
        "slew the first two named": len(named) >= 2 and slain.issuperset(named[:2]),
        "named slain that had used a signature": Share(len(slain & used), len(slain)),
    }
    if all("seen" in attack for attack in attacks):
        shown = moves_shown(events)
        signed = [shown[monster] for monster in slain if shown[monster] - COMMON_MOVES]
        figures["named slain that had shown one on screen"] = Share(len(signed), len(slain))
        full = sum(len(moves & PATTERNS) >= 2 for moves in signed)
        figures["named slain that had shown two patterns too"] = Share(full, len(slain))
    return figures


def survival_figures(events: list[Line]) -> Figures:
    counts = Counter(event["type"] for event in events)
    used = {event["item"] for event in events if event["type"] == "use"}
    shots = [event for event in events if event["type"] == "fire"]
    found_guns = (event["t"] for event in events if event["type"] == "take" and event["item"] == "shotgun")
    armed_at = next(found_guns, inf)
    return {
        "searched": counts["search"] > 0,
        "healed": counts["heal"] > 0,
        "crafted": counts["craft"] > 0,
        "wore the vest": "vest" in used,
        "wore a charm": any(item.startswith("charm") for item in used),
        "fitted an attachment": counts["attach"] > 0,
        "fired the last round of a gun": any(shot["rounds_left"] == 0 for shot in shots),
        "ran short of rounds": any(shot["firepower"] < SHORT_OF_ROUNDS for shot in shots if shot["t"] > armed_at),
        "stashes searched": counts["search"],
        "things crafted": counts["craft"],
        "damage taken": sum(event["amount"] for event in events if event["type"] == "hurt" and event["target"] == 0),
    } | named_figures(events)


def seconds_in_form(events: list[Line]) -> float | None:
    """How long the first Tiger was there to be fought, if it was slain. It spends the rest of its life as mist."""
    tiger = next((event["id"] for event in events if event["type"] == "form"), None)
    seconds, formed_at = 0.0, 0.0
    for event in events:
        if event["type"] == "form":
            formed_at = event["t"]
        elif event["type"] in {"mist", "death"} and event["id"] == tiger:
            seconds += event["t"] - formed_at
            if event["type"] == "death":
                return seconds
    return None


def tiger_figures(events: list[Line]) -> Figures:
    seconds = seconds_in_form(events)
    if seconds is None:
        return {}
    return {"Tiger fought, s": seconds, "Tiger fought for two to three minutes": 120 <= seconds <= 180}


def station_figures(events: list[Line], summary: Line) -> Figures:
    figures = {f"{event['name']} done, s": event["t"] for event in events if event["type"] == "objective"}
    if summary["outcome"] == "cleared":
        shots = Counter(event["weapon"] for event in events if event["type"] == "fire")
        figures |= {f"{gun} rounds in a win": count for gun, count in shots.items()}
        figures["warps in a win"] = sum(event["type"] == "warp" for event in events)
        figures["won with all five guns and the bell"] = len(shots) == GUNS and figures["warps in a win"] > 0
        figures["won having searched, healed, crafted and fitted"] = {"search", "heal", "craft", "attach"} <= {
            event["type"] for event in events
        }
        figures["won in 12 to 20 minutes"] = 12 * 60 <= summary["seconds"] <= 20 * 60
    return figures


def endless_figures(events: list[Line], summary: Line) -> Figures:
    opened = sum(event["type"] == "crate" and event["change"] == "opened" for event in events)
    return {"score": summary["score"], "round": summary["round"], "crates opened": opened}


def figures_of(output: str) -> Figures:
    """From the event log and the summary of one run. It has no figure for a moment that it did not reach."""
    *events, summary = map(json.loads, output.splitlines())
    cleared = summary["outcome"] == "cleared"
    figures = {"cleared": cleared, "timed out": summary["outcome"] == "timeout", "seconds survived": summary["seconds"]}
    if summary["mode"] == "field":
        figures |= field_figures(events, summary["seconds"]) | named_figures(events) | build_figures(events, summary)
    elif summary["mode"] == "endless":
        figures |= survival_figures(events) | tiger_figures(events) | endless_figures(events, summary)
    else:
        figures |= survival_figures(events) | tiger_figures(events) | station_figures(events, summary)
    if cleared:
        figures["length of a win, s"] = summary["seconds"]
        boss = next(event for event in events if event.get("rank") == "boss")
        death = next(event for event in events if event["type"] == "death" and event["id"] == boss["id"])
        figures["boss fight, s"] = death["t"] - boss["t"]
        figures["damage a second to the boss"] = boss["hp"] / figures["boss fight, s"]
    return figures


def measure(command: list[str], seed: int) -> Figures:
    flags = ["--seed", str(seed), "--events", "/dev/stdout"]
    return figures_of(subprocess.run([*command, *flags], check=True, stdout=subprocess.PIPE, text=True).stdout)


def describe(values: list[Any]) -> str:
    if isinstance(values[0], Share):
        part, whole = map(sum, zip(*values, strict=True))
        return f"{part} of {whole} ({part / max(whole, 1):.0%})"
    if all(isinstance(value, bool) for value in values):
        return f"{sum(values)} of {len(values)}"
    spread = f"median {median(values):.0f}, mean {mean(values):.1f}, from {min(values):.0f} to {max(values):.0f}"
    return f"{spread}, in {len(values)} runs"


def report(runs: dict[int, Figures]) -> None:
    for name in dict.fromkeys(name for run in runs.values() for name in run):
        print(f"{name}: {describe([run[name] for run in runs.values() if name in run])}")
    if unfinished := [seed for seed, run in runs.items() if run["timed out"]]:
        print("seeds that timed out:", *unfinished)


def main() -> None:
    # With abbreviations, --mod would be taken for --mode.
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other flags, such as --mod and --difficulty, go to `gwimun sim`.",
        allow_abbrev=False,
    )
    parser.add_argument("--mode", choices=("field", "station", "endless"), default="field")
    parser.add_argument("--bot", default="skilled", help="one, or several with commas between")
    parser.add_argument("--runs", type=int, default=100, help="how many seeds are played")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--game", type=Path, default=PLAY, help="a built gwimun to use in place of ./play")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs played at once")
    arguments, flags = parser.parse_known_args()
    game = [str(arguments.game.resolve()), "sim", arguments.mode, *flags]
    commands = {bot: [*game, "--bot", bot] for bot in arguments.bot.split(",")}
    # One short run of each first, so that a build or a mistake happens once, and early.
    for command in commands.values():
        trial = subprocess.run([*command, "--until", "0"], stdout=subprocess.DEVNULL, check=False)
        if trial.returncode != 0:
            raise SystemExit(trial.returncode)
    seeds = range(arguments.first, arguments.first + arguments.runs)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for bot, command in commands.items():
            print(f"== {bot}", flush=True)
            report(dict(zip(seeds, pool.map(partial(measure, command), seeds), strict=True)))


if __name__ == "__main__":
    main()
