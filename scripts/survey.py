#!/usr/bin/env python3
"""Plays many seeds of the Field with one bot, and prints the figures of docs/balance.md."""

import argparse
import json
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

PLAY = Path(__file__).resolve().parent.parent / "play"


def measure(game: Path, flags: list[str], seed: int) -> dict[str, float]:
    """The figures of one run. It has none for a moment that it did not reach."""
    command = [str(game), "sim", "field", "--seed", str(seed), "--events", "/dev/stdout", *flags]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    *events, summary = map(json.loads, output.splitlines())
    level_times = [event["t"] for event in events if event["type"] == "level_up"]
    figures = {"cleared": float(summary["outcome"] == "cleared"), "seconds survived": summary["seconds"]}
    if level_times:
        figures["first level-up, s"] = level_times[0]
    for minute in (3, 6, 9):
        if summary["seconds"] >= minute * 60:
            figures[f"level at {minute}:00"] = 1 + sum(time <= minute * 60 for time in level_times)
            fired = {event["weapon"] for event in events if event["type"] == "fire" and event["t"] <= minute * 60}
            figures[f"weapons at {minute}:00"] = len(fired)
    if figures["cleared"]:
        boss = next(event for event in events if event.get("rank") == "boss")
        figures["boss fight, s"] = summary["seconds"] - boss["t"]
        figures["damage a second to the boss"] = boss["hp"] / figures["boss fight, s"]
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags, such as --mod, go to `gwimun sim`.")
    parser.add_argument("--runs", type=int, default=100, help="seeds 1 to RUNS are played")
    parser.add_argument("--game", type=Path, default=PLAY, help="a built gwimun to use in place of ./play")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs played at once")
    arguments, flags = parser.parse_known_args()
    # One short run first, so that a build or a mistake happens once.
    game = arguments.game.resolve()
    trial = subprocess.run([game, "sim", "field", "--until", "0", *flags], stdout=subprocess.DEVNULL, check=False)
    if trial.returncode != 0:
        raise SystemExit(trial.returncode)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        runs = list(pool.map(partial(measure, game, flags), range(1, arguments.runs + 1)))
    print(f"cleared: {sum(run.pop('cleared') for run in runs):.0f} of {len(runs)}")
    for name in dict.fromkeys(name for run in runs for name in run):
        values = [run[name] for run in runs if name in run]
        print(
            f"{name}: median {median(values):.0f}, from {min(values):.0f} to {max(values):.0f}, in {len(values)} runs"
        )


if __name__ == "__main__":
    main()
