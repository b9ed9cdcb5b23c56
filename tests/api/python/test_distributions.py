"""Neutral, given, sampled and joint distributions, their figures, and scrambles, from the installed package."""

import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cubetab

REFERENCE = {
    (each["table"], each["metric"]): each["counts"]
    for each in json.loads((Path(__file__).resolve().parents[2] / "data/histograms.json").read_text())
}


@pytest.fixture(autouse=True)
def table_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CUBETAB_DIR", str(tmp_path))


def test_exact_distributions_match_their_sources():
    axes = cubetab.histogram("thistlethwaite-1", neutral="all", input=["F", "R U F"])
    assert (axes.counts, axes.ways, axes.sampled) == (REFERENCE["edge orientation, any axis", "htm"], 3, False)
    assert axes.input[:3] == [1, 1, 0]
    pocket = cubetab.histogram("pocket", metric="qtm", against="htm")
    assert (pocket.against, pocket.joint) == ("htm", REFERENCE["pocket", "qtm x htm"])
    assert sum(cubetab.histogram("thistlethwaite-1", classes=True).classes) < 2048


def test_a_phase_after_another():
    corner = cubetab.histogram(pieces="DF DR DFR", given_pieces="DF DR", antipodes=2)
    assert corner.states == 24
    table = cubetab.open(pieces="DF DR DFR")
    assert [table.distance(scramble) for scramble in corner.antipodes] == [corner.diameter] * 2


def test_a_sample_says_so_and_repeats():
    sample = cubetab.histogram("cross", sample=50_000, seed=1)
    assert sample == cubetab.histogram("cross", sample=50_000, seed=1, threads=1) == pickle.loads(pickle.dumps(sample))
    assert (sample.sampled, sample.states, sample.diameter) == (True, 50_000, None)
    assert abs(sample.mean - cubetab.histogram("cross").mean) < 4 * sample.mean_error
    assert all(low <= count / 50_000 <= high for count, (low, high) in zip(sample.counts, sample.share_intervals))
    assert "a sample of 50,000" in repr(sample)
    assert cubetab.histogram("cross", sample=50_000, seed=1, inverse=True).mean < sample.mean
    total = cubetab.histogram("thistlethwaite", sample=500, seed=1)
    assert total.counts == cubetab.histogram(chain=total.chain, sample=500, seed=1).counts


def test_a_long_sample_can_be_stopped():
    def interrupt(progress):
        if not progress.counts:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cubetab.histogram("cross", sample=10**9, progress=interrupt)


def test_a_neutral_table_gives_the_rotation():
    table = cubetab.open("cross")
    assert table.neutral("x2").solve("D") == "x2"
    cube = "R U F' D2 L B2"
    ways = table.neutral().each_way(cube)
    assert len(ways) == 6 and ways[0].length == table.neutral().distance(table.state(cube))
    assert table.neutral().solutions(cube, 3, within=1)[0] == ways[0].solution


def test_scrambles_have_their_distance():
    scrambles = cubetab.scrambles("cross", distance=3, neutral="all", count=5, seed=1)
    assert [cubetab.open("cross").neutral().distance(each) for each in scrambles] == [3] * 5
    assert [len(each.split()) for each in cubetab.scrambles(puzzle="2x2x2", competition=True, count=3)] == [11] * 3
    assert cubetab.open("cross").distance(cubetab.scrambles(given="cross")[0]) == 0
    assert cubetab.scrambles("cross", distance=2, seed=1)[0].count(" ") == 1


def test_text_and_plots(tmp_path):
    both = [cubetab.histogram("pocket"), cubetab.histogram("pocket", metric="qtm")]
    assert cubetab.text(both, "csv").splitlines()[-1].endswith(",qtm")
    assert cubetab.text(both, "latex", caption="Two metrics").count("\\begin{tabular}") == 1
    svg = cubetab.plot(both, tmp_path / "both.svg", values="cumulative", title="a < b")
    assert svg == (tmp_path / "both.svg").read_text()
    assert "a < b" in ElementTree.fromstring(svg).itertext()


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: cubetab.histogram("cross", seed=1), "go with sample"),
        (lambda: cubetab.histogram("cross", sample=0), "sample must be"),
        (lambda: cubetab.histogram("cross", neutral="R"), "no rotation"),
        (lambda: cubetab.histogram("cross", given="pocket"), "2x2x2"),
        (lambda: cubetab.histogram("cross", input=["R", "Q"]), "cube 1"),
        (lambda: cubetab.scrambles("cross", neutral="all"), "goes with distance"),
        (lambda: cubetab.plot(cubetab.histogram("cross"), "x.png"), "is SVG"),
        (lambda: cubetab.text([], "csv"), "one or more"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_what_cannot_be_exact_names_the_sample():
    with pytest.raises(MemoryError, match="sample"):
        cubetab.histogram(pieces="DF DR DB DL DFR FR", neutral="y")
