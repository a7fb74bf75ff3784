"""The service's slow work. Odds run in a second worker, so that no roll waits for them."""

import pickle
from collections.abc import Callable

from galoppo.formats import photo
from galoppo.rules import Refusal
from galoppo.service.jobs import Arguments, InlineJobs, T

from .browser import Browser


class BrowserJobs(InlineJobs):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def compute(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, heavy: bool = False
    ) -> T:
        answer = await self._browser.compute(pickle.dumps((job, arguments)))
        if answer is None:
            raise Refusal("no_odds_here")
        result: T | Refusal = pickle.loads(answer.to_bytes())
        if isinstance(result, Refusal):
            raise result
        return result

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        picture = await self._browser.shrink(data, photo.LONGEST_SIDE)
        if picture is None:
            raise photo.unreadable(data)
        return photo.Photo(picture.jpeg.to_bytes(), (picture.width, picture.height))
