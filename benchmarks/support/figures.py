"""Taking and printing the figures that several benchmarks share."""

import json

import psutil


def p99(values):
    return round(sorted(values)[int(len(values) * 0.99)], 1) if values else None


def _with_workers(server):
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def memory_mb(server):
    """The resident memory of the server and its worker processes."""
    return round(sum(each.memory_info().rss for each in _with_workers(server)) / 2**20, 1)


def cpu_seconds(server):
    """The processor time that the server and its worker processes have used so far."""
    return sum(sum(each.cpu_times()[:4]) for each in _with_workers(server))


def server_cpu_seconds(server):
    """The part of `cpu_seconds` that is not the workers'. It cannot use more than about a core."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def report(figures, as_json):
    lines = (f"{name:28}{value}" for name, value in figures.items())
    print(json.dumps(figures) if as_json else "\n".join(lines))
