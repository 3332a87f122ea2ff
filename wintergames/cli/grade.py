"""The commands for someone who holds Games."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from wintergames.cli.declaring import Names, command
from wintergames.errors import InputError, counted, listed

if TYPE_CHECKING:
    from wintergames.cli.kit import Kit


@command(
    "games",
    out="The folder to write, for entrants to use with --games.",
    event="An event or a division. Repeat it for more. Default: all of yours.",
)
def handout(kit: Kit, out: str, event: Names = ()) -> None:
    """Copy events for entrants, without secret cases or answers."""
    from wintergames import places
    from wintergames.organising.handout import plan_handout, write_handout
    from wintergames.reports.console import print_line, print_warning
    from wintergames.reports.handout_page import INDEX, write_index

    selected, folder = kit.select(event), Path(out)
    if not (events := selected if event else kit.catalog.own_events):
        make = kit.command("new", "my-event")
        raise InputError(f"There is no event to hand out. Make one with: {make}")
    with kit.judge() as judge:
        handouts = [plan_handout(judge, each) for each in events]
    write_handout(handouts, kit.catalog.users_folders, folder)
    has_index = write_index(folder, [each.id for each in events])

    for each in handouts:
        if each.code and not each.event.built_in:
            print_line(f"Entrants can read {listed(each.code)} of {each.event.id}, as you chose.")
    if built_in := [each.id for each in events if each.built_in]:
        print_warning(f"Every copy of the kit has the model answers to {listed(built_in)}.")
    print_line(f"Wrote {counted(len(events), 'event')} for entrants to {folder}.", "green")
    if has_index:
        print_line(f"They can read the statements, and how to start, in {folder / INDEX}.")
    else:
        print_warning(f"{folder / INDEX} is a page of your own, so it was left as it is.")
    print_line(f"They begin with: {places.command('show', events[0].id, '--games', out)}")


@command(
    "games jobs time_limit offline",
    dir="The entries: a folder or a zip, as downloaded. EVENT=PATH is for that event alone.",
    also="Another folder or zip, such as another week's. Repeat it for more.",
    roster="A CSV file of the class: Canvas's gradebook, Moodle's worksheet, or your own.",
    column="EVENT=NAME gives an event's assignment in Canvas's gradebook. Repeat it for more.",
    late_penalty="The percentage of its points that a late entry loses. Default: 0.",
    match="A further column of the roster that identifies a person. Repeat it for more.",
    marks="A CSV file of your own marks: name, event, points and comment.",
    partial="Give points in proportion to the cases passed.",
    update="Keep the marks in --out, and change only those that this run has entries or rows for.",
    replace="Drop the marks in --out, and start anew.",
    again="Judge every entry anew, and reuse no verdict.",
    event="An event or a division. Repeat it for more. Default: all that somebody entered.",
    out="The folder for the gradebook, the scoreboard and the feedback. Default: results.",
    seed="Another seed for the generated inputs. Default: 0, which entrants have tried.",
    sandbox="Whether entries run in the sandbox. With --no-sandbox they have all your rights.",
)
def grade(
    kit: Kit,
    dir: str,
    event: Names = (),
    out: str = "results",
    seed: str = "0",
    sandbox: bool = True,
    also: Names = (),
    roster: str = "",
    marks: str = "",
    partial: bool = False,
    again: bool = False,
    match: Names = (),
    update: bool = False,
    replace: bool = False,
    column: Names = (),
    late_penalty: str = "0",
) -> int:
    """Judge everyone's entries, and write a scoreboard."""
    from wintergames.cli.grading import Grading
    from wintergames.cli.kit import percentage, seed_number

    return Grading(
        kit,
        [dir, *also],
        events=event,
        out=Path(out),
        seed=seed_number(seed),
        sandbox=sandbox,
        roster=roster,
        match=match,
        marks=marks,
        partial=partial,
        again=again,
        update=update,
        replace=replace,
        columns=column,
        late_penalty=percentage("--late-penalty", late_penalty),
    ).run()
