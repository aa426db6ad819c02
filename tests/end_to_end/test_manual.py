"""The manual: its commands run as printed, and what it points to exists. tests/live runs those that need a cluster."""

import re

import pytest
from manual import ROOT, commands
from samples import bundled_traces
from typer.testing import CliRunner

from harness.apis import RULES
from harness.cli import app
from harness.corpus import load_traces
from harness.corpus.trace import KIND_COVERS, KINDS
from harness.faults.catalogue import catalogue
from harness.formats import load_formats
from harness.manual import FOLDER
from harness.manual.docstrings import under_names
from harness.manual.files import SCHEMAS, own_keys
from harness.report.rules import by_group

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/README.md")])
HAND_WRITTEN = [page for page in (*PAGES, ROOT / "tests" / "released" / "README.md") if page.parent != FOLDER]
MAX_WORDS = 15_000


@pytest.mark.slow
def test_choosing_a_stack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Narrowed, since the whole report reads every baseline.
    lines = [[*each, "--format", "granite"] if each == ["report"] else each for each in commands("docs/choosing.md")]
    runs = [CliRunner().invoke(app, each) for each in lines]
    assert [each.exit_code for each in runs] == [0, 0, 0, 1, 0, 0], [each.output for each in runs]
    assert "format qwen-xml" in runs[0].output
    assert (tmp_path / "conform-report.html").exists()
    assert "--dyn-tool-call-parser qwen3_coder" in runs[-1].output


@pytest.mark.install
def test_gating_a_parser_change(conform):
    (done,) = [conform(*each) for each in commands("docs/gating.md", under="Compare two builds")]
    assert done.returncode == 0, done.output
    assert "\nThe gate holds" in done.stdout


@pytest.mark.install
def test_hunting_a_regression(conform, tmp_path):
    bisect, shrink = [conform(*each) for each in commands("docs/gating.md", under="Find when it broke")]
    assert bisect.returncode == 0, bisect.output
    assert "violation (parallel-calls)" in bisect.stdout
    assert bisect.stdout.splitlines()[-1] == "First changed release: dynamo@1.4.0"
    assert shrink.returncode == 1, shrink.output
    (shrunk,) = load_traces([tmp_path / "shrunk.yaml"])
    assert (shrunk.raw.count("("), len(shrunk.expect.tool_calls)) == (2, 1)  # two are written, and one is allowed
    assert len(shrunk.raw) < 25
    assert "train" not in (tmp_path / "shrunk.yaml").read_text()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_the_traces_that_it_names_exist():
    formats = "|".join(map(re.escape, load_formats().rows))
    named = {found for page in PAGES for found in re.findall(rf"`((?:{formats})/[\w.-]+)`", page.read_text())}
    assert named
    assert named - {trace.id for trace in bundled_traces()} == set()


def test_the_request_that_the_apis_page_prints():
    (line,) = [each for each in commands("docs/apis.md") if each[0] == "request"]
    assert '"max_tokens"' in CliRunner().invoke(app, line).stdout


def test_the_faults_that_it_names_exist():
    text = "".join(page.read_text() for page in HAND_WRITTEN)
    named = set(re.findall(r"(?:`|faults? )((?:dynamo|vllm|sglang)/[a-z0-9.]+(?:-[a-z0-9.]+)+)[`\s]", text))
    assert named
    assert named - catalogue().faults.keys() == set()


def test_the_hand_written_pages_are_short():
    words = {str(page.relative_to(ROOT)): len(page.read_text().split()) for page in HAND_WRITTEN}
    assert sum(words.values()) <= MAX_WORDS, words


def test_every_rule_has_one_sentence():
    described = [rule for sentences in by_group().values() for rule, text in sentences.items() if text]
    assert [rule for rule in RULES if described.count(rule) != 1] == [], "see harness/report/rules.yaml"


def test_every_key_and_kind_is_described():
    missing = {schema.__name__: own_keys(schema).keys() - under_names(schema).keys() for schema in SCHEMAS.values()}
    assert {name: keys for name, keys in missing.items() if keys} == {}, "put a docstring under the field"
    assert tuple(KIND_COVERS) == KINDS
