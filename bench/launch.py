"""Times the game from its launch until the title screen is on a display, as a player would see it.

It watches the memory of a virtual display, so the game does nothing for it. It exits 1 if the median is over a second.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
MOON = (700, 130)  # A point of the title picture's red moon.
LIMIT_SECONDS = 1.0
LAUNCHES = 9


def shows_title(screen: mmap.mmap) -> bool:
    at = len(screen) - 4 * WIDTH * HEIGHT + 4 * (MOON[1] * WIDTH + MOON[0])
    blue, green, red = screen[at : at + 3]
    return red > 140 and red > 2 * green and red > 2 * blue


def time_launch(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    while shows_title(screen):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as game:
        while not shows_title(screen):
            if game.poll() is not None or time.perf_counter() - start > 60:
                game.kill()
                sys.exit("The title screen never came.")
            time.sleep(0.002)
        seconds = time.perf_counter() - start
        game.terminate()
    return seconds


def time_command(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gwimun", help="the executable")
    program = parser.parse_args().gwimun
    with tempfile.TemporaryDirectory() as scratch:
        display = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", scratch, "-noreset"]
        with subprocess.Popen([*display, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            # A cache of its own makes the first launch compile its shaders, as on a new machine.
            own = {"DISPLAY": f":{server.stdout.readline().strip()}", "XDG_CACHE_HOME": scratch}
            environment = os.environ | own | {"SDL_AUDIODRIVER": "dummy"}
            try:
                with Path(scratch, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                command = [program, "--size", f"{WIDTH}x{HEIGHT}", "--user-dir", scratch]
                first, *later = (time_launch(command, environment, screen) for _ in range(LAUNCHES + 1))
            finally:
                server.terminate()
    median = statistics.median(later)
    data_alone = statistics.median(time_command([program, "sim", "field", "--until", "0"]) for _ in range(LAUNCHES))
    print(f"First launch: {first:.2f} s. The next {LAUNCHES}: median {median:.2f} s, slowest {max(later):.2f} s.")
    print(f"That is {median / data_alone:.1f} times what starting and reading the data take ({data_alone:.2f} s).")
    return 0 if median <= LIMIT_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
