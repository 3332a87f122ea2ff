"""The files that go back to a course site: the marks, and a zip of pages for each download."""

import csv
import io
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wintergames.grading.downloads import EntrySource
from wintergames.grading.intake import Recipient
from wintergames.grading.privacy import page_owner
from wintergames.grading.sites.site import Table
from wintergames.grading.standings import Standings
from wintergames.grading.uploading import Upload
from wintergames.reports.console import print_line, print_wrapped
from wintergames.reports.pages import feedback_page
from wintergames.reports.results_files import as_cell, file_stems
from wintergames.terminal import as_name

FOLDER = "upload"
WHERE_PAGES_GO = {
    "Canvas": "the assignment > Re-Upload Submissions",
    "Moodle": "the assignment's submissions > Upload multiple feedback files in a zip",
}


class UploadFile(NamedTuple):
    """A file for the organiser to upload to a course site."""

    name: str
    """Its path within the results folder."""
    data: bytes
    destination: str
    """The site, and where in it the file goes."""


def _as_csv(table: Table) -> bytes:
    text = io.StringIO()
    rows = ([as_cell(each) if isinstance(each, str) else each for each in row] for row in table)
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(errors="replace")


def mark_files(upload: Upload) -> list[UploadFile]:
    site = upload.site
    return [
        UploadFile(f"{FOLDER}/{name}", _as_csv(table), f"{site.name}, {site.where_marks_go}")
        for name, table in site.tables(upload.marks).items()
    ]


def _zipped_pages(standings: Standings, recipients: Sequence[Recipient]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for recipient in recipients:
            page = feedback_page(standings, page_owner(recipient))
            # A member without a time of its own makes the zip the same on every run.
            archive.writestr(zipfile.ZipInfo(recipient.page_name), page, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def feedback_zips(
    standings: Standings, recipients: Sequence[Recipient], sources: Sequence[EntrySource]
) -> list[UploadFile]:
    """Make a zip of feedback pages for each download. Several are named after their downloads."""
    by_download: dict[tuple[int, str], list[Recipient]] = defaultdict(list)
    for recipient in recipients:
        by_download[recipient.sender.source, recipient.sender.site].append(recipient)
    names = [f"feedback-{sources[number].path.resolve().stem}" for number, _ in by_download]
    stems = ["feedback"] if len(names) == 1 else file_stems(names)
    downloads = zip(stems, by_download.items(), strict=True)
    return [
        UploadFile(
            f"{FOLDER}/{name}.zip",
            _zipped_pages(standings, own),
            f"{site}, {WHERE_PAGES_GO[site]}",
        )
        for name, ((_, site), own) in downloads
    ]


def show_upload(upload: Upload) -> None:
    """Say which of the site's marks would change, and who gets none."""
    site = upload.site.name
    if upload.changed:
        print_line(f"\nThe upload would change these marks in {site}:", "bold yellow")
    for line in upload.changed:
        print_wrapped(as_name(line), "yellow", indent="  ")
    if upload.left_out or upload.unplaced:
        print_line(f"\nLeft out of the upload, so {site} keeps what it has:", "bold")
    for event_id, cause in upload.unplaced.items():
        print_wrapped(as_name(f"All of {event_id}: {cause}."), "yellow", indent="  ")
    for cause, names in upload.left_out.items():
        print_wrapped(as_name(f"{cause}: {'; '.join(names)}"), indent="  ")
    if upload.clamped:
        whose = "; ".join(upload.clamped)
        print_wrapped(as_name(f"Cut to the range from 0 to the maximum, for {site}: {whose}"))


def show_destinations(out: Path, files: Sequence[UploadFile]) -> None:
    """Say where in the course site each of `files` goes."""
    if files:
        # Moodle counts a feedback file as a newer grading, and would then skip the marks.
        print_line("\nTo upload, in this order:" if len(files) > 1 else "\nTo upload:", "bold")
    for file in files:
        print_wrapped(as_name(f"{out / file.name} to {file.destination}"), indent="  ")
