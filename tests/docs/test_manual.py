"""The manual's examples run, its links lead somewhere, and what it copies from the code is current."""

import inspect
import re
import shutil
import sys
from collections import Counter

import pytest

import cdktf_homelab
from cdktf_homelab.clusters import argocd
from tests.support import ROOT, run

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.rglob("*.md"))]
# The tutorial's blocks have a title, and test_tutorial.py runs them.
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}", marks=[pytest.mark.live] * ("(sandbox" in code))
    for page in PAGES
    for number, code in enumerate(re.findall(r"^```python\n(.*?)^```", page.read_text(), re.S | re.M), start=1)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_example_runs(code, tmp_path, monkeypatch, request):
    shutil.copy(ROOT / "clusters.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    # All examples share one Node, which stays in the folder that it started in.
    exec(re.sub(r"^app = App\(\)", f"app = App(outdir='{tmp_path}/cdktf.out')", code, count=1, flags=re.M), names)
    tests = [function for name, function in names.items() if name.startswith("test_")]
    for test in tests:
        test(*map(request.getfixturevalue, inspect.signature(test).parameters))
    assert tests or list(tmp_path.glob("cdktf.out/stacks/*/cdk.tf.json"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page_under_its_title():
    rows = re.findall(r"^\| \[(?:\d\. )?(.*?)\]\((docs/.*?)\)", (ROOT / "README.md").read_text(), re.M)
    titles = {page: re.match(r"# (?:Tutorial \d: )?(.*)", page.read_text())[1] for page in DOCS.rglob("*.md")}
    assert {ROOT / path: title for title, path in rows} == titles


def test_each_charts_version_stands_once_and_is_the_default():
    services = [getattr(cdktf_homelab, name) for name in cdktf_homelab.__all__]
    charts = {service._chart.name: service._chart.version for service in services if "_chart" in vars(service)}
    charts["argocd-apps"] = argocd._APPS_VERSION
    catalogue = (DOCS / "reference" / "catalogue.md").read_text()
    assert dict(re.findall(r"`([\w-]+)` (v?\d+\.\d+\.\d+)", catalogue)) == charts
    mentions = Counter(re.findall(r"v?\d+\.\d+\.\d+", "".join(page.read_text() for page in PAGES)))
    assert {version: mentions[version] for version in charts.values()} == Counter(charts.values())


def test_the_api_reference_is_current():
    assert run(sys.executable, ROOT / "scripts" / "docs.py", "--check", check=False).stderr == ""
