"""What database 4 changes for boards and photos."""

VERSION_4: tuple[str, ...] = ()
