"""Chances for a position, and a lab for boards: computed from the rules' own movement table.

Importing this package does not load NumPy. Only `chances`, `estimates` and `swing` do.
"""

from .results import Chances, LabReport, LabWarning, LapReport

__all__ = ["Chances", "LabReport", "LabWarning", "LapReport"]
