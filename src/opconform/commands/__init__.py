"""The subcommands. Each module holds one, under the name `command`."""
