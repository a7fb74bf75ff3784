"""Seeded random evenings, played by people who often ask for the impossible."""

import random
from dataclasses import dataclass, replace
from functools import cache

from galoppo import rules as r
from galoppo.rules.tickets import next_number

NAMES = ["Anna", "Zia Pina", "Niccolò", "D'Amico", '"Bobo" \\', "🐎", "[red]x", "a.b", "Ugo # 1"]
SEEDS = range(80)
PALIO_SEEDS = SEEDS[60:]


@dataclass(frozen=True)
class Step:
    before: r.Evening
    command: r.Command
    after: r.Evening
    events: tuple = ()
    refusal: r.Refusal | None = None


@cache
def random_evening(seed):
    """Every step, from an empty table until the evening ends or 500 commands have been tried."""
    dice = random.Random(seed)
    evening, steps = r.Evening(_board(dice), _house(dice, finale=(None, 2, 5)[seed % 3])), []
    if seed in PALIO_SEEDS:
        evening = _with_palio(evening, dice)
    while evening.phase != "ended" and len(steps) < 500:
        command = _command(evening, dice)
        try:
            steps.append(Step(evening, command, *r.decide(evening, command)))
        except r.Refusal as refusal:
            steps.append(Step(evening, command, evening, refusal=refusal))
        evening = steps[-1].after
    return tuple(steps)


def _board(dice):
    squares = dice.randint(8, 16)
    spots = dice.sample(range(1, squares), dice.randint(0, 7))
    return r.Board(squares, *(tuple(spots[kind::3]) for kind in range(3)))


def _house(dice, finale):
    return r.HouseRules(
        starting_money=dice.choice([6, 20, 100]),
        races=dice.randint(1, 5),
        schedina_price=dice.choice([1, 5]),
        payouts=dice.choice([(4, 3, 2), (5, 4, 3), (2, 1, 0)]),
        max_stake=dice.choice([None, 12]),
        max_horses_backed=dice.choice([None, 1, 2]),
        loan=dice.choice([None, 10, 25]),
        schedina_min_points=dice.choice([None, 1, 2]),
        dice_right=dice.choice(["turns", "first"]),
        finale=finale,
    )


def _with_palio(evening, dice):
    """The board is longer, so that tickets stay on sale for a while."""
    spurs, tickets = dice.choice([(1, 1), (2, 2), (5, 3), (None, 2), (2, None)])
    house = replace(evening.house, spurs=spurs, tickets=tickets, ticket_price=dice.choice([1, 4]))
    board = replace(evening.board, squares=evening.board.squares + 12)
    return r.Evening(board, house, results_only=dice.random() < 0.2)


def _palio_command(evening, dice):
    player, horse = dice.randrange(len(evening.players)), dice.randrange(len(evening.horses))
    number = dice.choice([next_number(evening, horse)] * 5 + [0, 1, 3])
    faces = tuple(dice.randint(1, 6) for _ in range(evening.race.dice + (dice.random() < 0.95)))
    spurred = r.Roll(faces, dice.choice([None, player]), spur=dice.choice(["spur", "rein"]))
    result = r.GiveResult(tuple(dice.sample(range(len(evening.horses)), len(evening.horses))))
    commands = r.BuyTicket(player, horse, number), r.CloseSale(), spurred, result
    return dice.choices(commands, (10, 1, 0, 2) if evening.results_only else (10, 1, 8, 0))[0]


def _command(evening, dice):
    palio = evening.phase == "racing" and (evening.house.spurs or evening.house.tickets)
    if palio and (evening.results_only or dice.random() < 0.4):
        return _palio_command(evening, dice)
    seats, field = len(evening.players), len(evening.horses) or 4

    def any_of(count):
        return dice.choice([-1, count]) if dice.random() < 0.02 else dice.randrange(count or 1)

    def horses(count):
        return tuple(dice.sample(range(field), min(count, field)))

    player, other, horse = any_of(seats), any_of(seats), any_of(field)
    fee = evening.tournament.fee if evening.tournament else 4
    part, yes = dice.randint(0, fee), dice.random() < 0.8
    entries = evening.tournament.entries if evening.tournament else ()
    invited = [(seat, entry.horse) for entry in entries for seat in entry.awaited]
    paid = [entry.horse for entry in entries if not entry.awaited]
    draw = tuple(dice.sample(paid, len(paid))) if paid and not evening.tournament.rounds else None
    throws = evening.race.dice if evening.phase == "racing" else 2
    faces = tuple(dice.randint(1, 6) for _ in range(throws))
    clauses = tuple(
        r.Clause(any_of(field), any_of(seats), dice.choice([None, 1, 2]))
        for _ in range(dice.randint(1, 2))
    )
    offer = dice.choice([offer.number for offer in evening.rights.offers] or [1])
    order, fallen = horses(field), dice.choice([0, 0, 1, 2, field])
    coming = [(2, r.Join(dice.choice(NAMES))), (1, r.Leave(player)), (3, r.ComeBack(player))]
    by_phase = {
        "gathering": [
            (8, coming[0][1]),
            (3, r.Begin(tuple(dice.sample(NAMES, dice.randint(2, 7))))),
        ],
        "betting": [
            (6, r.Vote(player, dice.choice([1, 1, 2, 3, 4]))),
            (20, r.Bet(player, horse, dice.randint(0, 12))),
            (2, r.WithdrawBet(player, horse)),
            (6, r.FillSchedina(player, horses(3), horses(2))),
            (1, r.WithdrawSchedina(player)),
            (8, r.OpenTournament(dice.randint(1, 6))),
            (10, r.Enter(player, horse)),
            (8, r.Enter(player, horse, (r.Share(player, part), r.Share(other, fee - part)))),
            (8, r.AnswerTeam(*dice.choice(invited or [(player, horse)]), yes)),
            (1, r.WithdrawEntry(player, horse)),
            (2, r.Ready(player, yes)),
            (3, r.CloseBetting(order, draw, dice.choice([None, None, 2]))),
            (0.2, r.End()),
            (0.2 * bool(evening.house.finale), r.AddRaces()),
        ],
        "gate": [
            (5, r.Start()),
            (5, r.GiveResult(order[fallen:][: dice.randint(2, 7)], order[:fallen])),
        ],
        "racing": [
            (40, r.Roll(faces, by_host=not yes)),
            (10, r.Roll(faces if yes else (7, 1), player)),
            (4, r.HandOver(player, other)),
            (3, r.DeclareOverdue()),
            (6, r.OfferDeal(player, clauses)),
            (14, r.AnswerOffer(player, offer, yes)),
            (1, r.WithdrawOffer(player)),
        ],
        "paid": [(10, r.NextRace()), (2, r.AddRaces(dice.randint(0, 2))), (1, r.End())],
    }
    phase = evening.phase if dice.random() < 0.95 else dice.choice(list(by_phase))
    weights, commands = zip(*coming, *by_phase[phase], strict=True)
    return dice.choices(commands, weights)[0]
