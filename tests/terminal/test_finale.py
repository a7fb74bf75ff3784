from tests.terminal.driving import evening, galoppo, play, scored


def test_the_gran_premio_is_announced_paid_and_exported(tmp_path):
    race = ("", "Furia 10", "", "", "1 2 3", "", "")
    options = ("--player", "Anna", "--dice", "results", "--races", 2, "--finale", 3)
    shown = play(tmp_path, *options, typed=race * 2)
    before, after = shown.split("The next race is the Gran Premio.")
    assert "Gran Premio!" not in before
    assert "Gran Premio! First pays ×12, second ×9 and third ×6." in after
    assert scored(tmp_path)["balances"] == {"Anna": 240}


def test_a_multiplier_of_one_is_refused(tmp_path):
    refused = galoppo(tmp_path, "play", "--player", "Anna", "--finale", 1)
    assert refused.exit_code == 2
    assert "finale must be a whole number from 2 to 5" in refused.stderr


def test_correcting_its_result_after_adding_a_race_leaves_it_a_gran_premio(tmp_path):
    options = ("--player", "Anna", "--dice", "results", "--races", 1, "--finale", 2)
    wrong = ("", "Furia 10", "", "", "2 3 4", "")
    play(tmp_path, *options, typed=(*wrong, "more", "undo", "1 2 3", "", ""))
    score = scored(tmp_path)
    assert (score["races"][0]["finale"], score["balances"]) == (True, {"Anna": 170})
    assert (evening(tmp_path).number, evening(tmp_path).finale) == (2, True)
