"""`homelab audit` refuses a file beyond its limits before it parses it, and takes all within them."""

import pytest

from cdktf_homelab.audit import hcl
from cdktf_homelab.audit.scan import Audit


def problems(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    audit = Audit()
    audit.read(tmp_path / name)
    return [(finding.line, finding.problem) for finding in audit.findings()]


@pytest.mark.parametrize(
    ("name", "unit", "count", "says"),
    [
        ("a.tf", "# comment\n", 420_000, "the limit is 4 MiB"),
        ("a.tf.json", " ", 33 << 20, "the limit is 32 MiB"),
        *(("a.tf", unit, 101, "the limit is 100 levels") for unit in ("[", "(", "a {", '"${')),
        ("a.tf.json", '{"a": [', 100_000, "the limit is 100 levels"),
    ],
)
def test_beyond_a_limit_nothing_is_parsed(tmp_path, monkeypatch, name, unit, count, says):
    monkeypatch.delattr(hcl, "parses_to_tree")
    [(_, problem)] = problems(tmp_path, name, unit * count)
    assert says in problem


def test_brackets_in_text_and_comments_do_not_count(tmp_path):
    many = "[({" * 200
    text = f'# {many}\n/* {many} */\na = "{many} \\" $${{"\nb = <<-END\n {many}"\n END\nc = {"[" * 100}{"]" * 100}\n'
    assert problems(tmp_path, "a.tf", text) == []
    assert problems(tmp_path, "b.tf", f"{text}d = {'[' * 101}")[0][0] == 8
    assert problems(tmp_path, "a.tf.json", f'{{"a": "\\" {many}", "b": {"[" * 99}{"]" * 99}}}') == []
