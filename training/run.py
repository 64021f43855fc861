"""From nothing to the shipped networks. Needs the `train` extra.

    python -m training

Stop it at any time; the same command goes on from the last whole step.
"""

import argparse
import gc
import json
import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
import torch

from training import judge, nets, player
from training.calibrate import calibrate
from uno_tui.storage.files import write_atomically

ROOT = Path(__file__).parents[1]
WORKERS = 2  # each plays its own rounds and learns from them; their weights are then averaged
TEACHERS = {"player": player, "judge": judge}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--player-steps", type=int, default=1300)
    parser.add_argument("--judge-steps", type=int, default=160)
    parser.add_argument("--rounds", type=int, default=600, help="of each worker, in a step")
    parser.add_argument("--progress", type=Path, default=ROOT / "training/progress.pt")
    parser.add_argument("--out", type=Path, default=ROOT / "src/uno_tui/bots/network.npz")
    given = parser.parse_args()
    settings = {name: value for name, value in vars(given).items() if isinstance(value, int)}
    run = torch.load(given.progress) if given.progress.exists() else _begin(settings)
    if run["settings"] != settings:
        sys.exit(f"{given.progress} is a run with other settings: {run['settings']}")
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(WORKERS, context, _start_worker) as pool:
        while run["step"] < given.player_steps + given.judge_steps:
            _step(run, pool)
            write_atomically(given.progress, _packed(run))
    _ship(run, given.out)


def _begin(settings: dict[str, int]) -> dict[str, Any]:
    torch.manual_seed(settings["seed"])
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=10"]
    commit = subprocess.run(describe, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    state = {"nets": player.make().state_dict()}
    return {"settings": settings, "commit": commit, "step": 0, "seconds": 0, "state": state}


def _step(run: dict[str, Any], pool: Executor) -> None:
    settings, step = run["settings"], run["step"]
    name, done = "player", step
    if step >= settings["player_steps"]:
        name, done = "judge", step - settings["player_steps"]
    if (name, done) == ("judge", 0):
        run["state"] = {"nets": judge.make(run["state"]["nets"]).state_dict()}
    size, lessons = settings["rounds"], []
    for worker in range(WORKERS):
        first = -(abs(settings["seed"]) * 10**9 + (step * WORKERS + worker + 1) * size)
        task = (
            name,
            _packed(run["state"]),
            range(first, first + size),
            done / settings[f"{name}_steps"],
        )
        lessons.append(pool.submit(_teach, *task))
    states, reports = zip(*(lesson.result() for lesson in lessons), strict=True)
    run["state"] = nets.mean([torch.load(BytesIO(state)) for state in states])
    run["step"], run["seconds"] = step + 1, run["seconds"] + max(r["seconds"] for r in reports)
    facts = ", ".join(f"{key} {value:.5g}" for key, value in reports[0].items())
    print(f"{run['seconds'] / 60:.1f} min: {name}, step {done + 1}: {facts}", flush=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    gc.freeze()
    gc.disable()  # a lesson makes millions of objects and hardly any garbage


def _teach(
    name: str, state: bytes, seeds: range, progress: float
) -> tuple[bytes, dict[str, float]]:
    began = process_time()
    learned, report = TEACHERS[name].lesson(torch.load(BytesIO(state)), seeds, progress)
    gc.collect()
    return _packed(learned), report | {"seconds": process_time() - began}


def _packed(value: object) -> bytes:
    torch.save(value, packed := BytesIO())
    return packed.getvalue()


def _ship(run: dict[str, Any], out: Path) -> None:
    weights = {name: tensor.numpy() for name, tensor in run["state"]["nets"].items()}
    np.savez_compressed(out, **weights)
    record = {
        "commit": run["commit"],
        **run["settings"],
        "workers": WORKERS,
        "minutes": round(run["seconds"] / 60),
        "torch": str(torch.__version__),
        "hidden": nets.HIDDEN,
        "player": {"rate": player.RATE, "entropy": player.ENTROPY, "lambda": player.LAMBDA},
        "judge": {"rate": judge.RATE, "strays": judge.STRAYS, "lambda": judge.LAMBDA},
        "added_to_log_odds": calibrate(out),
    }
    out.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    print(f"Written to {out}")
