"""What people do at a table, by clicking."""

from .betting import *  # noqa: F403
from .common import *  # noqa: F403
from .opening import *  # noqa: F403
from .racing import *  # noqa: F403
from .results import *  # noqa: F403
