"""Numbers and tables as the commands print them."""

from babel.numbers import get_decimal_symbol
from rich import box
from rich.console import Console
from rich.table import Table

from galoppo.locales import Language, conventions


def console(stderr: bool = False) -> Console:
    """Return a console that never reads a name as markup, an emoji code or something to colour."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def figures_table(label: str, *headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(label, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def decimal(value: float, places: int, language: Language) -> str:
    return f"{value:.{places}f}".replace(".", get_decimal_symbol(conventions(language)))


def percent(share: float, language: Language) -> str:
    """Format a share. A slim chance is never shown as 0%, nor a near certainty as 100%."""
    if 0 < share < 0.001:
        return f"<{decimal(0.1, 1, language)}%"
    if 0.999 < share < 1:
        return f">{decimal(99.9, 1, language)}%"
    return f"{decimal(100 * share, 1, language)}%"
