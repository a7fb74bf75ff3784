"""Who is given guests' names in the files and pages about a night's past."""

import io
from zipfile import ZipFile

from tests.server.devices import HORSES, Device

PAGES = ("/sheet", "/sheet?upto=3", "/results", "/results.xlsx", "/story", "")


def pages_naming(device, name):
    def text(page):
        answer = device.get(page)
        assert answer.status_code == 200, answer.text
        if page.endswith(".xlsx"):
            return ZipFile(io.BytesIO(answer.content)).read("xl/sharedStrings.xml").decode()
        return answer.text

    return {page for page in PAGES if name in text(page)}


def stand(device, type, **fields):
    device.send({"type": "stand", "id": type, "command": {"type": type, **fields}})
    assert device.answer() == "done"


def test_hidden_names_and_the_guest_list_go_only_to_the_host_and_the_owner(server):
    host = Device(server, owner=True)
    code = host.create(night={"guests": [{"name": "Expected Ugo"}]}, dice="results")
    zoe, onlooker = Device(server).join(code), Device(server).join(code)
    owner, host.owner = Device(server, owner=True).join(code), None
    stand(zoe, "join_stand", name="Zoe Neri")
    stand(Device(server).join(code), "join_stand", name="Fuck")
    host.join(code).do("begin", horses=HORSES)
    stand(zoe, "bet", player=0, horse=0, stake=10)
    host.start().do("give_result", finished=[0, 1, 2])
    named = pages_naming(onlooker, "Zoe Neri")
    assert named >= {"/sheet", "/sheet?upto=3", "/results", "/results.xlsx"}
    assert not pages_naming(zoe, "Expected Ugo") and pages_naming(host, "Expected Ugo")
    assert not pages_naming(zoe, "Fuck") and pages_naming(host, "Fuck")

    host.do("adjust", guest_names=False)
    assert pages_naming(zoe, "Zoe") == pages_naming(onlooker, "Zoe") == set()
    assert "/results" in pages_naming(onlooker, "Guest 1")
    for trusted in (host, owner):
        assert pages_naming(trusted, "Zoe Neri") >= named - {"/story"}
