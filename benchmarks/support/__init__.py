"""What the server's benchmarks share. They start their servers as the tests do."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))
