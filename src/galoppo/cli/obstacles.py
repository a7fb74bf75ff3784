"""Obstacles as the terminal shows them."""

from galoppo.locales import Language, say
from galoppo.rules import Board
from galoppo.rules.board import OBSTACLES, Obstacle


def letter(obstacle: Obstacle, language: Language) -> str:
    return say(f"obstacle.{obstacle.kind}.letter", language)


def legend(language: Language) -> str:
    """List each obstacle's letter and name, as in "H hedge, W water, P pole"."""
    return ", ".join(
        f"{letter(obstacle, language)} {say(f'obstacle.{obstacle.kind}.word', language)}"
        for obstacle in OBSTACLES
    )


def obstacle_lines(board: Board, language: Language) -> list[str]:
    """Describe the effect and the squares of each kind of obstacle on the board."""
    return [
        say(f"obstacle.{obstacle.kind}.list", language, list=", ".join(map(str, squares)))
        for obstacle in OBSTACLES
        if (squares := board.squares_with(obstacle))
    ]
