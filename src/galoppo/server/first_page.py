"""The app's one page, with the tags that a chat reads to preview a link.

A link keeps its table after the `#`, which no browser or crawler sends. A preview therefore looks
nothing up, names nobody and cannot count as a guess.
"""

import re
from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from galoppo.locales import DEFAULT_LANGUAGE, LANGUAGES, Language, say

from .config import Config
from .page_routes import STATIC


async def first_page(request: Request) -> Response:
    """`?invite=it` marks an invitation, and gives the language of the person who sent it."""
    config: Config = request.state.config
    language = _language(request)
    kind = "invitation" if "invite" in request.query_params else "app"
    description = say(f"preview.{kind}", language)
    # There is no og:url, because some chats would open that in place of the link.
    open_graph = {
        "type": "website",
        "site_name": "Galoppo",
        "title": say(f"preview.{kind}_title", language),
        "description": description,
        "image": f"{config.public_url or request.base_url}preview.jpg",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": say("preview.picture", language),
    }
    named = {"description": description, "twitter:card": "summary_large_image"}
    if config.public_url:
        named["galoppo-public"] = "true"
    tags = [_meta("property", f"og:{name}", text) for name, text in open_graph.items()]
    tags += [_meta("name", name, text) for name, text in named.items()]
    page = (STATIC / "index.html").read_text("utf-8")
    head = "".join(tags) + "<title>"
    return HTMLResponse(page.replace("<title>", head), headers={"vary": "accept-language"})


def _language(request: Request) -> Language:
    """Without a language in the link, use the header, which some chats copy from the sender."""
    wishes = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", ""))
    wishes.insert(0, request.query_params.get("invite", ""))
    return next((wish for wish in wishes if wish in LANGUAGES), DEFAULT_LANGUAGE)


def _meta(attribute: str, name: str, content: str) -> str:
    return f'<meta {attribute}="{name}" content="{escape(content)}">\n    '
