"""How often each of the ladder's meetings gives one, two and three stars.

python benchmarks/ladder.py [--series palio] [--evenings 1000]    Any machine gives the same.

For the Gold Cup it fails unless every star is reached and each meeting is harder than the last.
"""

import argparse
import sys
from itertools import pairwise

import support  # noqa: F401 (puts the tests' helpers on the path)

from galoppo.club.meetings import MEETINGS
from tests.club.climbing import PLAYERS, star_shares

USUAL_PLAYERS = {"gold_cup": "sensible", "palio": "pupil"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--series", choices=USUAL_PLAYERS, default="gold_cup")
    parser.add_argument("--player", choices=PLAYERS)
    options = parser.parse_args()
    player, rows = options.player or USUAL_PLAYERS[options.series], []
    for meeting in MEETINGS:
        if meeting.series == options.series:
            rows.append(star_shares(meeting, player, options.evenings))
            print(f"{meeting.id:12}", *(f"{share:6.1%}" for share in rows[-1]), flush=True)
    harder = all(later[0] < earlier[0] for earlier, later in pairwise(rows))
    if player == "sensible" and not (harder and all(row[2] for row in rows)):
        sys.exit("A star is out of reach, or a meeting is no harder than the one before.")


if __name__ == "__main__":
    main()
