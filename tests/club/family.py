"""A family that plays beside a real board, through the service."""

from galoppo.rules import HouseRules, Refusal
from galoppo.service.clubs import NewClub
from galoppo.service.games import NewTable
from galoppo.service.operations import Upload
from galoppo.table.game.opening import NewSeat
from tests.service.devices import Device


async def refusal(call):
    try:
        await call
    except Refusal as refused:
        return refused.code
    return None


class Family:
    def __init__(self, service, owner=False):
        self.service, self.host, self.club = service, Device(service, owner), None
        self.actor = self.host.actor

    async def found(self, table=None):
        self.club = (await self.service.clubs.found_club(self.actor, NewClub("Rossi", table))).id
        return self

    async def change(self, *changes):
        for change in changes:
            await self.service.clubs.change_club(self.actor, self.club, change)

    async def figures(self):
        return (await self.service.clubs.club(self.actor, self.club)).figures

    async def people(self):
        return {member.name: member for member in (await self.figures()).profiles}

    async def open(self, *names, bots=(), phones=None, **table):
        """`phones` maps a name to the device that sits down under it. With any, it gathers."""
        guests = (*map(NewSeat, names), *(NewSeat(name, "careful") for name in bots))
        table = {"dice": "results", "house": HouseRules(races=50), "club": self.club} | table
        new = NewTable(guests, phones=phones is not None, **table)
        self.code = (await self.service.games.create_table(self.actor, new)).code
        await self.host.join(self.code)
        for name, phone in (phones or {}).items():
            await (await phone.join(self.code)).do("sit", name=name)
        return self.code

    async def begin(self):
        await self.host.do("begin", horses=self.host.view["evening"]["horses"])
        return await self.service.club_tables.club_at_table(self.actor, self.code)

    async def race(self, bets=(), finished=(0, 1, 2), lamed=()):
        """`bets` are (seat, horse, stake)."""
        if self.host.phase == "paid":
            await self.host.do("next_race")
        for seat, horse, stake in bets:
            await self.host.do("bet", player=seat, horse=horse, stake=stake)
        await self.host.do("close_bets")
        await self.host.do("start")
        await self.host.do("give_result", finished=finished, lamed=lamed)

    async def evening(self, *names, **table):
        """One race, after which they stand in the order named."""
        await self.open(*names, **table)
        await self.race([(seat, 0, 10 - seat) for seat in range(len(names))])
        await self.host.do("end")
        return self.code

    async def import_copy(self, code):
        sheet = await self.service.stories.sheet(self.actor, code)
        return (await self.service.games.import_sheet(self.actor, Upload.of(sheet.encode()))).code
