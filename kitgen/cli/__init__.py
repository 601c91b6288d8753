"""The command line: arguments, terminal tables, progress and exit codes. Nothing else prints."""
