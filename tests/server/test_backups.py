"""Backups over HTTP."""

import httpx2

from tests.serving import PATIENCE


def test_only_the_owner_saves_a_backup_and_opens_one(serve, tmp_path):
    server, key = serve(), {"x-galoppo-key": "k" * 22}
    owner = key | {"x-galoppo-owner": server.owner_key}
    with httpx2.Client(base_url=f"{server.url}/api/", trust_env=False, timeout=PATIENCE) as api:
        code = api.post("tables", json={"guests": [{"name": "Anna"}]}, headers=key).json()["code"]
        backup = api.get("backup", headers=owner).content
        assert api.get("backup", headers=key).status_code == 403
        assert api.post("backup", content=backup, headers=key).status_code == 403
        api.delete(f"tables/{code}", headers=owner)
        added = [api.post("backup", content=backup, headers=owner).json() for _ in range(2)]
        assert [(it["games"], it["boards"]) for it in added] == [(1, 0), (0, 0)]
        assert api.get(f"tables/{code}", headers=key).json()["summary"]["players"] == ["Anna"]
        refused = api.post("backup?name=x.txt", content=b"hello", headers=owner).json()
        assert refused["message"]["en"].startswith("x.txt is not a Galoppo backup")
