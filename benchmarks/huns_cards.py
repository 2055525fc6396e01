"""The verdict of "Is it fair?" on each card of the standard pack, which should always be "fair"."""

import argparse

from tablee import lab
from tablee.core.work import finish


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", nargs="*", help="ids; all by default")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    arguments = parser.parse_args()
    for players in arguments.players:
        study, tally = lab.Study(players=players), lab.Tally()
        for card in arguments.cards or study.card_ids:
            while lab.needs_trial(study, card, tally):
                finish(lab.try_card(study, card, tally))
            found = lab.verdict_on(study, card, tally)
            print(
                f"{players} players  {card:15} {found['verdict']:7}{found['trials']:5} trials  "
                f"{found['over_blank']:+.2f} over its blank  {found['value']:+.2f} over its deck",
                flush=True,
            )


if __name__ == "__main__":
    main()
