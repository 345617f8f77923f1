"""Compiles the kernels whenever a wheel is built."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiler = Path(self.root, "py", "communitylab_builder", "kernels.py")
        runpy.run_path(str(compiler))["compile_kernels"]()
        build_data["artifacts"].append("*.wasm")
