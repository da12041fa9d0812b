#!/usr/bin/env python3
"""Plays many seeds of one mode with one bot, and prints the figures of docs/balance.md."""

import argparse
import json
import os
import subprocess
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

PLAY = Path(__file__).resolve().parent.parent / "play"
Line = dict[str, Any]


def field_figures(events: list[Line], seconds: float) -> dict[str, float]:
    level_times = [event["t"] for event in events if event["type"] == "level_up"]
    figures = {"first level-up, s": level_times[0]} if level_times else {}
    for minute in (3, 6, 9):
        if seconds >= minute * 60:
            figures[f"level at {minute}:00"] = 1 + sum(time <= minute * 60 for time in level_times)
            fired = {event["weapon"] for event in events if event["type"] == "fire" and event["t"] <= minute * 60}
            figures[f"weapons at {minute}:00"] = len(fired)
    return figures


def station_figures(events: list[Line], cleared: bool) -> dict[str, float]:
    figures = {f"{event['name']} done, s": event["t"] for event in events if event["type"] == "objective"}
    if cleared:
        shots = Counter(event["weapon"] for event in events if event["type"] == "fire")
        figures |= {f"{gun} rounds in a win": count for gun, count in shots.items()}
        figures["warps in a win"] = sum(event["type"] == "warp" for event in events)
    return figures


def endless_figures(events: list[Line], summary: Line) -> dict[str, float]:
    opened = sum(event["type"] == "crate" and event["change"] == "opened" for event in events)
    return {"score": summary["score"], "round": summary["round"], "crates opened": opened}


def measure(command: list[str], seed: int) -> dict[str, float]:
    """The figures of one run. It has none for a moment that it did not reach."""
    flags = ["--seed", str(seed), "--events", "/dev/stdout"]
    output = subprocess.run([*command, *flags], check=True, stdout=subprocess.PIPE, text=True).stdout
    *events, summary = map(json.loads, output.splitlines())
    cleared = summary["outcome"] == "cleared"
    figures = {"cleared": float(cleared), "seconds survived": summary["seconds"]}
    if summary["mode"] == "field":
        figures |= field_figures(events, summary["seconds"])
    elif summary["mode"] == "endless":
        figures |= endless_figures(events, summary)
    else:
        figures |= station_figures(events, cleared)
    if cleared:
        boss = next(event for event in events if event.get("rank") == "boss")
        death = next(event for event in events if event["type"] == "death" and event["id"] == boss["id"])
        figures["boss fight, s"] = death["t"] - boss["t"]
        figures["damage a second to the boss"] = boss["hp"] / figures["boss fight, s"]
    return figures


def main() -> None:
    # With abbreviations, --mod would be taken for --mode.
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other flags, such as --mod and --difficulty, go to `gwimun sim`.",
        allow_abbrev=False,
    )
    parser.add_argument("--mode", choices=("field", "station", "endless"), default="field")
    parser.add_argument("--runs", type=int, default=100, help="seeds 1 to RUNS are played")
    parser.add_argument("--game", type=Path, default=PLAY, help="a built gwimun to use in place of ./play")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs played at once")
    arguments, flags = parser.parse_known_args()
    # One short run first, so that a build or a mistake happens once.
    command = [str(arguments.game.resolve()), "sim", arguments.mode, *flags]
    trial = subprocess.run([*command, "--until", "0"], stdout=subprocess.DEVNULL, check=False)
    if trial.returncode != 0:
        raise SystemExit(trial.returncode)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        runs = list(pool.map(partial(measure, command), range(1, arguments.runs + 1)))
    print(f"cleared: {sum(run.pop('cleared') for run in runs):.0f} of {len(runs)}")
    for name in dict.fromkeys(name for run in runs for name in run):
        values = [run[name] for run in runs if name in run]
        print(
            f"{name}: median {median(values):.0f}, from {min(values):.0f} to {max(values):.0f}, in {len(values)} runs"
        )


if __name__ == "__main__":
    main()
