"""The ladder: its stars, what cannot earn one, and how hard its meetings are."""

from dataclasses import replace
from random import Random

import pytest

from galoppo.club import changes as c
from galoppo.club.ladder import first_step, judge
from galoppo.club.meetings import MEETINGS
from galoppo.club.members import USUAL_STABLE, Profile
from galoppo.service.ladder import NewMeeting
from tests.club.climbing import play_meeting, star_shares
from tests.club.family import Family, refusal
from tests.service.devices import Device

GOLD_CUP, PALIO = MEETINGS[:10], MEETINGS[10:]
SEED = 1
"""With it, `Climber.race` earns a star in the first meeting."""


class Climber(Family):
    async def enrol(self, name="Anna"):
        await self.change(c.SetProfile(name, 0))
        self.profile = (await self.people())[name].id
        return self

    async def ladder(self):
        return await self.service.ladders.ladder(self.actor, self.club, self.profile)

    async def meet(self, number=1):
        new = NewMeeting(number)
        opened = await self.service.ladders.open_meeting(self.actor, self.club, self.profile, new)
        self.code = opened.code
        await self.host.join(self.code)

    async def race(self):
        """The most that may be staked, on two horses."""
        host = self.host
        if host.phase == "paid":
            await host.do("next_race")
        for horse in (0, 1):
            await host.do("bet", player=0, horse=horse, stake=25)
        await host.do("ready", player=0)
        await host.until(lambda: host.phase == "gate")
        await self.run()

    async def run(self):
        await self.host.do("start")
        await self.host.do("run_rest")
        await self.host.until(lambda: self.host.phase == "paid")

    async def finish(self):
        while self.host.phase == "betting" or self.host.view["evening"]["has_races_left"]:
            await self.race()
        await self.host.do("end")
        return await self.attempt()

    async def attempt(self):
        return (await self.service.club_tables.club_at_table(self.actor, self.code)).meeting.attempt


async def climber(service):
    anna = await (await Climber(service, owner=True).found()).enrol()
    await anna.meet()
    return anna


def test_a_star_opens_the_next_meeting_and_outlives_its_game(run):
    async def scenario(service):
        anna = await climber(service)
        assert await refusal(anna.meet(2)) == "meeting_shut"
        assert (
            await refusal(anna.meet(0))
            == await refusal(anna.meet(len(MEETINGS) + 1))
            == "malformed"
        )
        await anna.race()
        first, second, *_ = await anna.ladder()
        assert (first.stars, first.table, second.open) == (0, anna.code, False)

        stars, won = (await anna.finish()).stars, anna.code
        assert stars > 0
        assert [(it.stars, it.open, it.table) for it in (await anna.ladder())[:3]] == [
            (stars, True, None), (0, True, None), (0, False, None),
        ]  # fmt: skip
        await anna.meet()
        await anna.host.do("end")
        assert (await anna.ladder())[0].stars == stars
        assert (await anna.figures()).evenings == []

        await service.games.delete_table(anna.actor, won)
        assert [(it.stars, it.open) for it in (await anna.ladder())[:2]] == [
            (stars, True),
            (0, True),
        ]

    run(scenario, seed=SEED)


@pytest.mark.parametrize(
    "requests",
    [
        [("add_races", {"races": 1})],
        [("sit", {"name": "Zio", "bot": "careful"})],
        [("remove", {"player": 1})],
        [("remove", {"player": 1}), ("come_back", {"player": 1})],
        [("set_bot", {"player": 0, "bot": "shrewd"}), ("set_bot", {"player": 0, "bot": None})],
        [("set_bot", {"player": 1, "bot": "reckless"})],
        [("take_seat", {"player": 1}), ("set_bot", {"player": 1, "bot": "careful"})],
    ],
)
def test_changing_the_terms_earns_no_star(run, requests):
    async def scenario(service):
        anna = await climber(service)
        await anna.race()
        await anna.host.do("adjust", paused=True)
        assert (await anna.attempt()).counts
        for name, fields in requests:
            await anna.host.do(name, **fields)
        assert not (await anna.attempt()).counts
        await anna.host.do("adjust", paused=False)
        assert (await anna.finish()).stars == 0
        assert not (await anna.ladder())[1].open

    run(scenario, seed=SEED)


@pytest.mark.parametrize("how", ["early", "unraced", "tournament", "bots_shut_out"])
def test_cutting_a_meeting_short_or_rigging_it_earns_no_star(run, how):
    async def scenario(service):
        anna = await climber(service)
        await anna.race()
        if how == "bots_shut_out":
            await anna.host.do("adjust", paused=True)
        if how != "early":
            await anna.host.do("next_race")
        if how == "tournament":
            await anna.host.do("open_tournament", fee=5)
            await anna.race()
        if how == "bots_shut_out":
            await anna.host.do("close_bets")
            await anna.host.do("adjust", paused=False)
            await anna.run()
        await anna.host.do("end")
        attempt = await anna.attempt()
        assert (attempt.counts, attempt.stars) == (False, 0)

    run(scenario, seed=SEED)


@pytest.mark.parametrize("whole", [True, False])
def test_a_rematch_counts_only_against_the_meetings_own_rivals(run, whole):
    async def scenario(service):
        anna = await climber(service)
        if not whole:
            await anna.host.do("remove", player=1)
        await anna.host.do("end")
        anna.code = (await service.games.rematch(anna.actor, anna.code)).code
        await anna.host.join(anna.code)
        assert (await anna.finish()).counts == whole

    run(scenario, seed=SEED)


def test_a_ladder_is_one_persons_and_outlives_a_new_name(run):
    async def scenario(service):
        anna = await climber(service)
        stars = (await anna.finish()).stars
        await anna.change(c.SetProfile("Annina", 0, profile=anna.profile))
        assert (await anna.ladder())[0].stars == stars > 0
        stranger = Device(service).actor
        assert (
            await refusal(service.ladders.ladder(stranger, anna.club, anna.profile))
            == "no_such_club"
        )
        assert (
            await service.club_tables.club_at_table(stranger, anna.code)
        ).meeting.profile is None

        phone, hers = Device(service), anna.profile
        await anna.enrol("Bruno")
        await anna.open("Zio", phones={"Bruno": phone})
        await anna.begin()
        assert (await service.ladders.ladder(phone.actor, anna.club, anna.profile))[0].stars == 0
        opening = service.ladders.open_meeting(phone.actor, anna.club, hers, NewMeeting(1))
        assert await refusal(opening) == "club_host_only"
        his = await service.ladders.open_meeting(
            phone.actor, anna.club, anna.profile, NewMeeting(1)
        )
        assert (await anna.ladder())[0].table == his.code

    run(scenario, seed=SEED)


def test_the_other_stars_need_the_goal():
    meeting = MEETINGS[0]
    result = play_meeting(meeting, "sensible", 0)

    def stars(worth, place):
        seat = replace(result.seats[0], worth=worth, place=place, feats={"first_winner": 1})
        return judge(meeting, replace(result, seats=(seat, *result.seats[1:]))).stars

    assert [stars(119, 1), stars(120, 2), stars(120, 1)] == [0, 2, 3]


def test_a_player_may_have_a_rivals_name_and_face():
    rival = MEETINGS[0].rivals[0]
    player = Profile("", rival.name.upper(), rival.face, 0)
    state = first_step(MEETINGS[0], player, USUAL_STABLE, "host", Random(0)).state
    assert [it.name for it in state.evening.players] == [player.name, f"{rival.name} II"]
    assert state.faces[0] == rival.face != state.faces[1]


@pytest.mark.parametrize("meeting", GOLD_CUP, ids=lambda it: it.id)
def test_all_three_stars_can_be_won(meeting):
    results = (play_meeting(meeting, "sensible", seed) for seed in range(200))
    assert any(judge(meeting, result).stars == 3 for result in results)


@pytest.mark.parametrize("meeting", PALIO, ids=lambda it: it.id)
def test_each_palio_goal_is_met_by_good_play_and_missed_by_bad(meeting):
    def attempts(player, evenings):
        return (judge(meeting, play_meeting(meeting, player, seed)) for seed in range(evenings))

    assert any(attempt.stars == 3 for attempt in attempts("pupil", 100))
    good, bad = ([it.met for it in attempts(player, 8)] for player in ("pupil", "careless"))
    for goal in range(2):
        assert sum(met[goal] for met in good) > sum(met[goal] for met in bad)
    assert not any(attempt.stars for attempt in attempts("idle", 2))


def test_the_palio_is_climbed_apart_from_the_gold_cup(run):
    async def scenario(service):
        anna = await climber(service)
        await anna.finish()
        assert [it.number for it in await anna.ladder() if it.open] == [1, 2, 11]
        assert await refusal(anna.meet(12)) == "meeting_shut"
        await anna.meet(11)
        assert (await anna.attempt()).done == (0, 0, None)

    run(scenario, seed=SEED)


def test_the_meetings_grow_harder():
    """In three stages, since telling one meeting from the next takes the benchmark's sample."""
    stages = GOLD_CUP[:3], GOLD_CUP[3:7], GOLD_CUP[7:]
    first, middle, last = (
        sum(star_shares(meeting, "sensible", 12)[0] for meeting in stage) / len(stage)
        for stage in stages
    )
    assert first > 0.7 > middle > 0.35 > last > 0
