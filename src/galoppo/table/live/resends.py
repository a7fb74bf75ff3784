"""The commands that a table has lately stored, so that sending one again changes nothing."""

from collections import defaultdict
from collections.abc import Mapping

from galoppo.table.game.log import REMEMBERED_COMMANDS
from galoppo.table.game.state import Actor


def command_id(actor: Actor, own_id: str) -> str:
    """Return the id under which a device's command is stored."""
    return f"{actor.key[:8]}:{own_id}"


def _device(command: str) -> str:
    return command.partition(":")[0]


class Resends:
    """Remembers the step of each device's latest commands, whether it has a seat or is a guest."""

    def __init__(self, steps: Mapping[str, int]) -> None:
        self._by_device: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for command, step in steps.items():
            self.add(command, step)

    def add(self, command: str, step: int) -> None:
        if command:
            own = self._by_device[_device(command)]
            own[command] = step
            if len(own) > REMEMBERED_COMMANDS:
                del own[next(iter(own))]

    def step_of(self, command: str) -> int | None:
        return self._by_device.get(_device(command), {}).get(command)
