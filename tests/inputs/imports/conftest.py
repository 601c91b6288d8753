from pathlib import Path

import pytest

from kitgen.inputs.team_files.reader import read_team


@pytest.fixture
def imported(run):
    """Saves the files, imports them, and gives the teams as they read back, with what was said."""

    def imported(files, *flags):
        for name, contents in files.items():
            Path(name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        result = run("import", *files, "--force", *flags)
        assert result.exit_code == 0, result.output
        return [read_team(Path(line)) for line in result.stdout.splitlines()], result.stderr

    return imported


@pytest.fixture
def refused(run):
    def refused(text, *flags):
        Path("t.csv").write_text(text, encoding="utf-8")
        result = run("import", "t.csv", *flags)
        assert (result.exit_code, result.stdout, Path("output").exists()) == (2, "", False)
        return result.stderr

    return refused
