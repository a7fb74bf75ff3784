from tests.terminal.driving import evening, play, scored

ALONE = ("--player", "Anna", "--seed", 1, "--races", 1, "--spurs", 1, "--tickets", 2)


def test_with_real_dice_a_spur_takes_three_faces_and_undo_refunds_a_later_ticket(tmp_path):
    bets = ("", "1 5", "2 5", "3 5", "4 5", "", "")
    race = ("spur 6 2", "spur", "6 2 4", "buy Furia", "undo", "yes", "rein 624", "buy Anna 2")
    shown = play(tmp_path, *ALONE, "--dice", "real", typed=(*bets, *race))
    assert "[6](2)[4]" in shown and "(6)[2][4]" in shown
    book = evening(tmp_path).book
    assert (book.spurred, [ticket.horse for ticket in book.tickets]) == ((0,), [1])
    assert scored(tmp_path)["balances"] == {"Anna": 70}


def test_somebody_with_no_dice_is_given_time_to_buy_after_a_round(tmp_path):
    play(tmp_path, *ALONE, typed=("", "", "yes", "", "buy Tuono"))
    (ticket,) = evening(tmp_path).book.tickets
    assert (ticket.horse, ticket.after) == (3, 4)
