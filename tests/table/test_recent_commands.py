from galoppo.table.recent_commands import RecentCommands


def test_exactly_the_latest_commands_are_remembered_with_their_steps():
    recent = RecentCommands({"a": 1, "è": 2}, most=3)
    recent.add("ab", 70_000)
    assert list(map(recent.step_of, ("a", "è", "ab", "b"))) == [1, 2, 70_000, None]
    recent.add("b", 70_001)
    assert list(map(recent.step_of, ("a", "è", "ab", "b"))) == [None, 2, 70_000, 70_001]
