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

from training import judge, nets, player, specialists
from training.calibrate import calibrate
from training.rounds import CROWDS, SPRINTS
from uno_tui.storage.files import write_atomically

ROOT = Path(__file__).parents[1]
WORKERS = 2  # each plays its own rounds and learns from them; their weights are then averaged
TEACHERS = {  # in this order
    "player": player,
    "judge": judge,
    "sprinter": specialists.Specialist(SPRINTS),
    "crowd": specialists.Specialist(CROWDS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--player-steps", type=int, default=1300)
    parser.add_argument("--judge-steps", type=int, default=160)
    parser.add_argument("--sprinter-steps", type=int, default=200)
    parser.add_argument("--crowd-steps", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=600, help="of each worker, in a step")
    parser.add_argument("--progress", type=Path, default=ROOT / "training/progress.pt")
    parser.add_argument("--out", type=Path, default=ROOT / "src/uno_tui/bots/network.npz")
    given = parser.parse_args()
    settings = {name: value for name, value in vars(given).items() if isinstance(value, int)}
    run = torch.load(given.progress) if given.progress.exists() else _begin(settings)
    if run["settings"] != settings:
        sys.exit(f"{given.progress} is a run with other settings: {run['settings']}")
    if run["step"] < (steps := sum(settings[f"{name}_steps"] for name in TEACHERS)):
        run["commit"] += "" if run["commit"].endswith(now := _commit()) else f", then {now}"
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(WORKERS, context, _start_worker) as pool:
        while run["step"] < steps:
            _step(run, pool)
            write_atomically(given.progress, _packed(run))
    _ship(run, given.out)


def _commit() -> str:
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=10"]
    return subprocess.run(describe, cwd=ROOT, capture_output=True, text=True).stdout.strip()


def _begin(settings: dict[str, int]) -> dict[str, Any]:
    torch.manual_seed(settings["seed"])
    state = {"nets": player.make().state_dict()}
    run = {"settings": settings, "commit": _commit(), "step": 0, "seconds": 0}
    return run | {"state": state, "learned": {}}


def _step(run: dict[str, Any], pool: Executor) -> None:
    settings, step = run["settings"], run["step"]
    done = step
    for name in TEACHERS:
        if done < settings[f"{name}_steps"]:
            break
        done -= settings[f"{name}_steps"]
    if step and not done:
        torch.manual_seed(settings["seed"])
        run["state"] = {"nets": TEACHERS[name].make(run["learned"]).state_dict()}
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
    taught = "judge" if name == "judge" else "player"  # no critic is kept
    for key, tensor in run["state"]["nets"].items():
        if key.startswith(taught):
            run["learned"][key.replace(taught, name)] = tensor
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
    np.savez_compressed(out, **{key: tensor.numpy() for key, tensor in run["learned"].items()})
    record = {
        "commit": run["commit"],
        **run["settings"],
        "workers": WORKERS,
        "minutes": round(run["seconds"] / 60),
        "torch": str(torch.__version__),
        "hidden": nets.HIDDEN,
        "player": player.SCHEDULE._asdict() | {"lambda": player.LAMBDA},
        "specialists": specialists.SCHEDULE._asdict() | {"doubt": specialists.DOUBT},
        "judge": {"rate": judge.RATE, "strays": judge.STRAYS, "lambda": judge.LAMBDA},
        "added_to_log_odds": calibrate(out),
    }
    out.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    print(f"Written to {out}")
