"""Checking an exported sheet with the real command."""

import json
import subprocess
import sys


def galoppo_json(command, sheet):
    arguments = [sys.executable, "-m", "galoppo", command, str(sheet), "--json"]
    return json.loads(subprocess.run(arguments, capture_output=True, check=False).stdout)
