"""Train the shipped networks from nothing. Needs the `train` extra.

Stop it at any time; the same command goes on from the last whole step.
"""

import argparse
import gc
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from time import monotonic, process_time
from typing import Any

import numpy as np
import torch

from training import lesson, nets
from training.calibrate import calibrate
from uno_tui.bots.inputs import layout
from uno_tui.bots.network import WEIGHTS_FILE
from uno_tui.storage.files import write_atomically

ROOT = Path(__file__).parents[1]
WORKERS = 2  # each plays its own rounds and learns from them; their weights are then averaged
SEEDS_A_LESSON = 100_000
Run = dict[str, Any]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=250)
    parser.add_argument("--tables", type=int, default=192, help="of each worker")
    parser.add_argument("--turns", type=int, default=160, help="at each table, in a step")
    parser.add_argument("--calibration", type=int, default=2000, help="rounds")
    parser.add_argument("--progress", type=Path, default=ROOT / "training/progress.pt")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args(arguments)
    settings = {name: value for name, value in vars(given).items() if isinstance(value, int)}
    if min(settings.values()) < 1:
        parser.error("every number must be 1 or more")
    torch.set_num_threads(1)
    run = torch.load(given.progress) if given.progress.exists() else _begin(settings)
    if run["settings"] != settings:
        sys.exit(f"{given.progress} is a run with other settings: {run['settings']}")
    if run["step"] < settings["steps"] and (commit := _commit()) not in run["commits"]:
        run["commits"].append(commit)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers: each has one core
    with ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _start_worker) as pool:
        while run["step"] < settings["steps"]:
            _step(run, pool)
            write_atomically(given.progress, _packed(run))
    _ship(run, given.out)


def _commit() -> str:
    """Name the commit that is being trained on."""
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=10", "--exclude=*"]
    found = subprocess.run(describe, cwd=ROOT, capture_output=True, text=True)
    return found.stdout.strip() if found.returncode == 0 else "not a checkout"


def _begin(settings: dict[str, int]) -> Run:
    """Make a run that has taken no step yet."""
    torch.manual_seed(settings["seed"])
    learned = {"nets": lesson.make().state_dict(), "memories": [{} for _ in range(WORKERS)]}
    return {"settings": settings, "commits": [], "step": 0, "seconds": 0, "work": 0, **learned}


def _step(run: Run, pool: Executor) -> None:
    """Give each worker one lesson, and average what they learn."""
    settings, step, began = run["settings"], run["step"], monotonic()
    lessons = []
    for worker, memories in enumerate(run["memories"]):
        seed = -(settings["seed"] * 10**12 + (step * WORKERS + worker) * SEEDS_A_LESSON)
        plan = lesson.Plan(seed, step, settings["steps"], settings["tables"], settings["turns"])
        lessons.append(pool.submit(_teach, _packed((run["nets"], memories)), plan))
    results = [torch.load(BytesIO(one.result())) for one in lessons]
    learned, memories, reports, seconds = zip(*results, strict=True)
    run["nets"] = {key: torch.stack([one[key] for one in learned]).mean(0) for key in run["nets"]}
    run["memories"], run["step"] = list(memories), step + 1
    run["seconds"] += monotonic() - began
    run["work"] += sum(seconds)
    facts = ", ".join(f"{name} {value:.4f}" for name, value in reports[0].items())
    print(f"{run['seconds'] / 60:.1f} min, step {step + 1}: {facts}", flush=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    gc.freeze()
    gc.disable()  # a lesson makes millions of objects and hardly any garbage


def _teach(state: bytes, plan: lesson.Plan) -> bytes:
    """Run one lesson in a worker. The networks come and go as `_packed` bytes."""
    began = process_time()
    weights, memories = torch.load(BytesIO(state))
    taught = lesson.make()
    taught.load_state_dict(weights)
    report = lesson.teach(taught, memories, plan)
    gc.collect()
    return _packed((taught.state_dict(), memories, report, process_time() - began))


def _packed(value: object) -> bytes:
    torch.save(value, packed := BytesIO())
    return packed.getvalue()


def _ship(run: Run, out: Path) -> None:
    """Calibrate the judge, and write the weights with a record of how they were made."""
    weights = {
        name: tensor.numpy()
        for name, tensor in run["nets"].items()
        if name.startswith(nets.SHIPPED)
    }
    scale, shift = calibrate(weights, run["settings"]["calibration"])
    np.savez_compressed(out, inputs=layout().names, **weights)
    record = {
        "commit": ", then ".join(run["commits"]),
        **run["settings"],
        "workers": WORKERS,
        "minutes": round(run["seconds"] / 60),
        "processor_minutes": round(run["work"] / 60),
        "torch": str(torch.__version__),
        "log_odds": {"scale": scale, "shift": shift},
    }
    out.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    print(f"Written to {out}")
