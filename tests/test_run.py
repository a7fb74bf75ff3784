"""What run.py asks of pip, and what it says when that fails."""

import pytest

import run


@pytest.mark.parametrize(
    ("missing", "own_deno", "advice"),
    [
        ({"deno", "tomli-w"}, "", run.OFFLINE),
        ({"deno"}, "", run.NO_DENO),
        ({"deno"}, "/usr/bin/deno", run.NO_WHEEL),
        (set(), "", run.NO_WHEEL),
    ],
    ids=["offline", "no Deno", "own Deno", "another library"],
)
def test_it_compiles_nothing_and_names_what_is_missing(missing, own_deno, advice, monkeypatch):
    def pip(*command, quiet=False):
        assert "--only-binary :all:" in " ".join(command)
        return command[-1] not in {".", *missing}

    monkeypatch.setenv("GALOPPO_DENO", own_deno)
    monkeypatch.setattr(run, "find_pip", lambda: ("pip",))
    monkeypatch.setattr(run, "succeeds", pip)
    with pytest.raises(SystemExit) as stopped:
        run.install("--editable", ".")
    assert stopped.value.code == advice
