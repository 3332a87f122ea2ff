"""`handout`."""

from collections.abc import Sequence
from pathlib import Path

from wintergames import places
from wintergames.cli.arguments import Kit
from wintergames.cli.author_commands import own_events
from wintergames.errors import InputError, counted, listed
from wintergames.organising.handout import plan_handout, write_handout
from wintergames.reports.console import print_line, print_warning


def handout(kit: Kit, out: Path, names: Sequence[str]) -> None:
    from wintergames.reports.handout_page import INDEX, write_index

    selected = kit.select(names)
    events = selected if names else own_events(kit)
    if not events:
        make = places.command("new", "my-event", *kit.games_flags)
        raise InputError(f"There is no event to hand out. Make one with: {make}")
    handouts = [plan_handout(event) for event in events]
    write_handout(handouts, kit.catalog.users_folders, out)
    has_index = write_index(out, [event.id for event in events])
    for each in handouts:
        if each.code:
            print_warning(
                f"Entrants can read {listed(each.code)} of {each.event.id}, which judging needs. "
                "Make sure that nothing there gives an answer away."
            )
    if built_in := [event.id for event in events if event.built_in]:
        print_warning(f"Every copy of the kit has the model answers to {listed(built_in)}.")
    print_line(f"Wrote {counted(len(events), 'event')} for entrants to {out}.", "green")
    if has_index:
        print_line(f"They can read the statements, and how to start, in {out / INDEX}.")
    else:
        print_warning(f"{out / INDEX} is a page of your own, so it was left as it is.")
    print_line(f"They begin with: {places.command('show', events[0].id, '--games', str(out))}")
