"""Every Python example in the manual runs, every link leads somewhere, and the API reference is current."""

import re
import shutil
import sys

import pytest

from tests.support import ROOT, run

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}", marks=[pytest.mark.live] * ("(sandbox" in code))
    for page in PAGES
    for number, code in enumerate(re.findall(r"^```python\n(.*?)^```", page.read_text(), re.S | re.M), start=1)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_example_runs(code, tmp_path):
    shutil.copy(ROOT / "clusters.yaml", tmp_path)
    (tmp_path / "example.py").write_text(code)
    if "def test_" in code:
        assert " passed" in run(sys.executable, "-m", "pytest", "example.py", cwd=tmp_path).stdout
    else:
        run(sys.executable, "example.py", cwd=tmp_path)
        assert list(tmp_path.glob("cdktf.out/stacks/*/cdk.tf.json"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/[\w-]+/([\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert listed == {page.name for page in (ROOT / "docs").rglob("*.md")}


def test_the_api_reference_is_current():
    assert run(sys.executable, ROOT / "scripts" / "docs.py", "--check", check=False).stderr == ""
