"""The second worker's only function. It imports little, so that odds come soon after a launch."""

import pickle

from galoppo.rules import Refusal

from .browser import Bytes


def run(job: Bytes) -> bytes:
    """Call a pickled function with its arguments, and return its pickled result or refusal."""
    function, arguments = pickle.loads(job.to_bytes())
    try:
        return pickle.dumps(function(*arguments))
    except Refusal as refusal:
        return pickle.dumps(refusal)
