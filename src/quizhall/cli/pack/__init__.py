"""`quizhall pack ...`."""

import click

from quizhall.cli.pack.looking import check, list_packs, show
from quizhall.cli.pack.moving import export, fetch, import_file, print_cards, template

group = click.Group(
    "pack",
    [list_packs, show, check, import_file, fetch, export, template, print_cards],
    help="List, check, import, export and print question packs.",
)
