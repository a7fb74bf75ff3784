"""What a chat's crawler reads behind a link."""

import html
import re

import httpx2
import pytest

from galoppo.locales import say
from galoppo.server import app, first_page
from tests.serving import PATIENCE

PUBLIC = "https://play.example.org/galoppo/"


@pytest.fixture(autouse=True)
def page(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("<head><title>Galoppo</title></head>")
    for module in (app, first_page):
        monkeypatch.setattr(module, "STATIC", tmp_path)


def tags(server, query="", **headers):
    page = httpx2.get(f"{server.url}/{query}", headers=headers, trust_env=False, timeout=PATIENCE)
    found = re.findall(r'<meta \w+="([^"]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in found}


def test_an_invitation_previews_in_its_senders_language_with_an_absolute_picture(serve):
    found = tags(serve(public_url=PUBLIC), "?invite=it", **{"accept-language": "en"})
    assert found["og:title"] == say("preview.invitation_title", "it")
    assert found["og:image"] == f"{PUBLIC}preview.jpg"
    assert "galoppo-public" in found


def test_without_a_known_language_in_the_link_the_crawlers_own_is_used(serve):
    server = serve()
    found = tags(server, '?invite="><b>', **{"accept-language": "de-CH, it-IT;q=0.8, en;q=0.5"})
    assert found["og:title"] == say("preview.invitation_title", "it")
    assert tags(server)["og:title"] == say("preview.app_title", "en")
    assert found["og:image"] == f"{server.url}/preview.jpg"
    assert "galoppo-public" not in found
