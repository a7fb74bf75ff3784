"""The only private names that the release tests need. Mend these imports when one moves."""

from galoppo.cli import app as command_line
from galoppo.server.app import ROUTES
from galoppo.table.log import LoggedEvent as LoggedEvent
from galoppo.table.messages import FromTable, ToTable

__all__ = ["ROUTES", "FromTable", "LoggedEvent", "ToTable", "command_line"]
