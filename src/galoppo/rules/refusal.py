"""How the game says no."""


class Refusal(Exception):
    """A refused command or value. Nothing has changed.

    `code` is stable; `galoppo.locales.explain` turns it and `params` into a sentence.
    """

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return " ".join([self.code, *(f"{key}={value!r}" for key, value in self.params.items())])


def require_whole(value: object, low: int, high: int, code: str, /, **params: str | int) -> None:
    """Refuse anything but a whole number from `low` to `high`: 1.0 and True are not one."""
    if type(value) is not int or not low <= value <= high:
        raise Refusal(code, value=str(value)[:40], low=low, high=high, **params)
