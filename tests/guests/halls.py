"""A table with guests, on the stepped clock of `tests.table.tables`."""

import pytest

from galoppo.rules import Refusal
from galoppo.table.game import requests as r
from galoppo.table.game.programme import Programme
from galoppo.table.guests import messages as m
from tests.table.tables import Table


class Hall(Table):
    """Each guest has a device of their own name, and `number` gives their number."""

    @classmethod
    def night(cls, *guests, teams=(), rehearsal=False, **setup):
        hall = cls((), night=Programme("Festa", teams=teams, rehearsal=rehearsal), **setup)
        return hall.admit(*guests)

    def admit(self, *guests):
        for name in guests:
            self.stand(name, r.JoinStand(name))
        return self

    @property
    def crowd(self):
        return self.live.game.guests

    def number(self, name):
        return self.slip(name)["line"]["guest"]

    def stand(self, name, *requests, id=None, **options):
        self.do(name, *requests, id=id, type="stand", **options)

    def stand_refused(self, name, request, **options):
        with pytest.raises(Refusal) as refused:
            self.stand(name, request, **options)
        return refused.value.code

    def last(self, name, kind):
        return next((it for it in reversed(self[name].heard) if it["type"] == kind), None)

    def slip(self, name):
        return self.last(name, "slip")["slip"]

    def totals(self, name="screen"):
        self.wait(0.5)
        return self.last(name, "crowd")

    def find(self, name, text="", **options):
        self.tell(name, m.FindGuests(text, **options))
        return self.last(name, "found")
