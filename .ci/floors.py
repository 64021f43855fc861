"""Print each dependency pinned to the oldest release that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
for needed in project["project"]["dependencies"]:
    print(re.sub(r">=([^,;]+)[^;]*", r"==\1", needed))
