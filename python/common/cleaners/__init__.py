"""Lists the cleaner of each event.

A cleaner reads standard input, and prints it in the statement's form or raises `InputError`. It
reads lazily, so that it stops at the first fault or the first item too many. To add one, write
the function in the module for its kind of input, and list it here. An event that is not
listed gets its input unchanged. `values.clean_size_and_count` is a short one to start from.

- To read values, lines or a table: `typed.each_word`, `text.each_line`, `tables.each_row`.
- To refuse too few or too many values: `text.require_exactly`, `text.require_count`.
- To read a number or a date: `numbers.parse_whole`, `dates.parse_date`.
- To refuse a value and name its line: `raise field.unexpected("a card")`.
- To read a file and name it in every message: `with files.reading_file(path) as text`.
- To give the program a file's clean lines: `cleaned_files.set_cleaned_file`. If the event has such
  files, name all else that the program reads with `cleaned_files.keep_unchanged`.
- To mark input that only Python reads: `exact.python_only`.

Refuse what could mean two things, and never guess. Each refusal says why.
"""

from collections.abc import Callable

from common.cleaners import (
    computers,
    dialogues,
    folder_events,
    footprint,
    free_text,
    networks,
    partners,
    permissions,
    puzzles,
    rows,
    values,
)

CLEANERS: dict[str, Callable[[], None]] = {
    "asset-report": computers.clean_asset_replies,
    "beautiful-music": rows.clean_songs,
    "bowling": values.clean_balls,
    "card-names": values.clean_card_values,
    "card-shuffle": values.clean_deck_numbers,
    "chinese-zodiac": puzzles.clean_years,
    "coffee-break": rows.clean_orders,
    "disk-sizes": computers.clean_disk_replies,
    "double-dice": values.clean_throws,
    "fair-shuffle": values.clean_size_and_count,
    "folder-permissions": permissions.clean_permissions,
    "instant-runoff": rows.clean_ballots,
    "jacks": values.clean_jack_count,
    "keep-going": puzzles.clean_any_lines,
    "locked-shuffle": values.clean_items_and_numbers,
    "missing-operators": puzzles.clean_equation,
    "monitoring-support": networks.clean_servers,
    "month-calendar": values.clean_month,
    "odd-one-out": puzzles.clean_triples,
    "pairing-off": values.clean_hand,
    "pairs": partners.clean_team_and_rounds,
    "phone-number": folder_events.clean_phone_number,
    "play-ball": rows.clean_teams,
    "pool-party": rows.clean_pools,
    "prime-time": values.clean_prime_limit,
    "random-hand": values.clean_hand_count,
    "record-names": puzzles.clean_records,
    "roman-numerals": puzzles.clean_numerals,
    "security-footprint": footprint.clean_footprint,
    "server-inventory": networks.clean_scan,
    "simon-says": values.clean_simon_number,
    "skating": rows.clean_skaters,
    "strip-symbols": free_text.clean_text,
    "strong-password": folder_events.clean_password,
    "sum-days": puzzles.clean_date_and_count,
    "swap-case": free_text.clean_text,
    "three-by-fours": puzzles.clean_multiplier_and_digit,
    "true-type": rows.clean_fonts,
    "twisting-words": free_text.clean_text,
    "type-by-numbers": values.clean_codes,
    "unscramble": folder_events.clean_scrambles,
    "vertical-text": free_text.clean_columns,
    "whats-in-a-name": rows.clean_people,
    "whats-the-difference": values.clean_dates,
    "word-scramble": free_text.clean_scramble_and_words,
}

# These events' standard input is left alone. Their folders or arguments are checked instead.
CHECKS: dict[str, Callable[[], None]] = {
    "blackjack": dialogues.check_hands,
    "get-together": folder_events.check_files_to_gather,
    "random-guess": dialogues.check_games,
    "squashing-bugs": folder_events.check_files_to_back_up,
}
