"""How often each of the ladder's meetings gives one, two and three stars.

python benchmarks/ladder.py --evenings 1000     Seeded, so any machine gives the same.

It fails unless every star is reached and each meeting is harder than the one before.
"""

import argparse
import sys
from itertools import pairwise

import support  # noqa: F401 (puts the tests' helpers on the path)

from galoppo.club.meetings import MEETINGS
from tests.club.climbing import PLAYERS, star_shares


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--player", choices=PLAYERS, default="sensible")
    options = parser.parse_args()
    rows = []
    for meeting in MEETINGS:
        rows.append(star_shares(meeting, options.player, options.evenings))
        print(f"{meeting.id:12}", *(f"{share:6.1%}" for share in rows[-1]), flush=True)
    harder = all(later[0] < earlier[0] for earlier, later in pairwise(rows))
    if options.player == "sensible" and not (harder and all(row[2] for row in rows)):
        sys.exit("A star is out of reach, or a meeting is no harder than the one before.")


if __name__ == "__main__":
    main()
