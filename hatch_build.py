"""Compiles the catalogues whenever the package is built or installed."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        runpy.run_path(str(Path(self.root, "scripts/compile_catalogues.py")))["compile_all"]()
        build_data["artifacts"].append("src/uno_tui/language/compiled/*.mo")
