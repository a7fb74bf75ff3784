"""Bundle the browser app whenever the package is built, so that no bundle is committed."""

import os
import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """Where Deno has no wheel, GALOPPO_DENO names one that was installed in another way."""
        pins = Path(self.root, "constraints.txt").read_text("utf-8").splitlines()
        return [] if os.environ.get("GALOPPO_DENO") else [p for p in pins if p.startswith("deno==")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "scripts", "bundle.py")), run_name="__main__")
