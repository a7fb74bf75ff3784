"""What database 4 changes for clubs."""

VERSION_4: tuple[str, ...] = ()
