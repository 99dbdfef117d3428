"""What a shell is offered."""

from click.shell_completion import ShellComplete

from snakeasp.cli import main
from tests.cli.test_tools import RULE
from tests.support import write


def offers(line):
    *words, last = line.split(" ")
    items = ShellComplete(main.snakeasp, {}, "snakeasp", "").get_completions(words, last)
    return [item.value if item.type == "plain" else item.type for item in items]


def test_completion_knows_commands_rules_and_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "pins.lp", RULE)
    assert "solve" in offers("so")
    assert "pins" in offers("rules pi")
    assert "thermos" in offers("suggest p.yaml --rule th")
    for line in "solve ", "test a ", "check p.yaml ", "generate ", "draw p.yaml -o ", "ground ":
        assert offers(line) == ["file"], line
    assert offers("draw --solution ") == ["file"]
    assert offers("solve --encodings ") == ["dir"]
    assert "file" not in offers("nonsense ")
