"""The track: one lap, unrolled, with a lane for each horse and the leader on top.

Letters and signs say everything; colour only repeats it.
"""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from galoppo.cli import obstacles as shown
from galoppo.locales import say
from galoppo.rules import Evening
from galoppo.rules.board import OBSTACLE_OF, OBSTACLES
from galoppo.rules.race import Race

from .display import Display

_SILKS = ("red", "blue", "yellow", "green", "magenta", "cyan")
_LONGEST_LABEL, _SHORTEST_LANE, _NOTE = 12, 8, 14


def holders(display: Display, evening: Evening, horse: int) -> str:
    names = " / ".join(evening.players[seat].name for seat in evening.holders(horse))
    return names or display.words("bank")


def draw(display: Display, evening: Evening, legend: bool = False) -> None:
    race, squares = evening.race, evening.board.squares
    assert race
    label = min(_LONGEST_LABEL, max(cell_len(display.fit(name)) for name in evening.horses))
    lap = 4 if race.laps > 1 else 0
    room = max(_SHORTEST_LANE, display.width - label - lap - _NOTE - len("16  | 1500 "))
    columns = room if squares > room else room // squares * squares
    note = display.width - label - lap - columns - len("16  | 1500 ")
    lap_heading = display.words("track.lap").rjust(lap) if lap else ""
    headings = lap_heading + display.words("track.to_go").rjust(6)
    ruler = " " * (label + 4) + _ruler(squares, columns) + headings
    _row(display, Text(f"{ruler} {display.words('track.dice')}", "dim"))
    for horse in (*race.finished, *race.order, *reversed(race.lamed)):
        distance, silk = race.runners[horse].distance, _SILKS[horse % len(_SILKS)]
        row = Text(f"{horse + 1:>2} {_cell(display, evening.horses[horse], label)} ")
        row.stylize(silk, 0, 2)
        row += _lane(display, evening, horse, columns, silk)
        figures = f" {min(distance // squares + 1, race.laps)}/{race.laps}" if lap else ""
        figures += f" {race.laps * squares - distance:>4}"
        row.append(figures if horse in race.order else " " * len(figures))
        row.append(" " + _cell(display, _note(display, evening, race, horse), max(note, 1)))
        _row(display, row)
    if legend:
        display.line(
            say("track.legend", display.language, obstacles=shown.legend(display.language)), "dim"
        )
        if squares > columns:
            display.say("track.scale", "dim", squares=squares, columns=columns)


def _row(display: Display, row: Text) -> None:
    row.truncate(display.width)
    display.draw(row)


def _cell(display: Display, text: str, width: int) -> str:
    text = display.fit(text)
    if cell_len(text) > width:
        text = set_cell_size(text, width - 1) + display.fit("…")[0]
    return set_cell_size(text, width)


def _ruler(squares: int, columns: int) -> str:
    step = next(n for n in (1, 2, 5, 10, 25, 50, 100, 250, 500) if n * columns >= 5 * squares)
    ruler = ""
    for square in range(0, squares, step):
        if (column := square * columns // squares) + len(str(square)) < columns:
            ruler = ruler.ljust(column) + str(square)
    return ruler.ljust(columns)


def _lane(display: Display, evening: Evening, horse: int, columns: int, silk: str) -> Text:
    assert evening.race
    runner, squares = evening.race.runners[horse], evening.board.squares
    cells = [(" ", "")] * columns + [("│", "")]
    for square in range(squares):
        cells[square * columns // squares] = ("·", "dim")
    # Where several share a column, the worst is drawn last.
    for obstacle in sorted(OBSTACLES, key=lambda each: each.severity):
        mark = (shown.letter(obstacle, display.language), obstacle.colour)
        for square in evening.board.squares_with(obstacle):
            cells[square * columns // squares] = mark
    at = columns if runner.status == "finished" else runner.distance % squares * columns // squares
    cells[: at + 1] = [*[("━", silk)] * at, ("#" if runner.status == "lamed" else "►", "bold")]
    return Text.assemble(*((display.fit(sign), style) for sign, style in cells))


def _note(display: Display, evening: Evening, race: Race, horse: int) -> str:
    status = race.runners[horse].status
    if status == "finished":
        return display.words("track.finished", place=race.finished.index(horse) + 1)
    if status == "running":
        return holders(display, evening, horse)
    if status == "lamed":
        return display.words("track.lamed")
    obstacle = say(f"obstacle.{OBSTACLE_OF[status].kind}.word", display.language)
    return f"({obstacle}) {holders(display, evening, horse)}"
