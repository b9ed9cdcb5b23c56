"""The installed package, as its users call it. check_wheel.sh runs this outside the checkout."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import cubetab

TESTS = Path(__file__).resolve().parents[2]
REFERENCE = {
    (each["table"], each["metric"]): each["counts"] for each in json.loads((TESTS / "data/histograms.json").read_text())
}


@pytest.fixture(autouse=True)
def table_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CUBETAB_DIR", str(tmp_path))


def test_histograms_by_name_and_description():
    pocket = cubetab.histogram("pocket")
    assert pocket.counts == REFERENCE["pocket", "htm"]
    assert (pocket.states, pocket.diameter, round(pocket.mean, 3)) == (3_674_160, 11, 8.756)
    assert cubetab.histogram("pocket", metric="qtm").counts == REFERENCE["pocket", "qtm"]
    assert cubetab.histogram(pieces=["DF DR", "DB DL"], threads=1).counts == REFERENCE["cross", "htm"]
    first = cubetab.histogram(puzzle=TESTS / "data/cases/pocket-stickers.tws", any_face=True, max_depth=2)
    assert (first.counts, first.partial, first.diameter) == ([24, 216, 1296], True, None)
    assert cubetab.estimate("kociemba-2").states == 19_508_428_800


def test_a_histogram_shows_as_text_and_as_a_table_with_a_plot():
    histogram = cubetab.histogram(name="<b>&\x1b", pieces="DF")
    assert "\x1b" not in repr(histogram) and "diameter 3" in repr(histogram)
    page = ElementTree.fromstring(f"<div>{histogram._repr_html_().replace('<br>', '').replace(chr(27), '')}</div>")
    assert page.findtext("p").startswith("<b>&")
    assert [row[1].text for row in page.iterfind(".//tbody/tr")] == [str(count) for count in histogram.counts]
    assert len(page.findall(".//{*}rect")) == len(histogram.counts)


def test_a_table_is_made_on_first_use(tmp_path):
    table = cubetab.open("cross")
    assert table.file == tmp_path / "cross.ctab"
    made = table.file.stat().st_mtime_ns
    assert cubetab.open(table.file).distance("R U F") == 2
    assert cubetab.open("cross").solve("U R F") == "F' R'"
    assert table.file.stat().st_mtime_ns == made
    other = cubetab.generate("cross", output=tmp_path / "other", encoding="mod3", codec="none")
    assert other.solutions("R L") == ["R' L'", "L' R'"]


def test_states_are_rows():
    table = cubetab.open("cross")
    states = table.random_states(40_000, seed=1)
    assert (states.shape, states.dtype) == ((40_000, 26), np.uint8)
    assert np.array_equal(states[:5], table.random_states(5, seed=1))
    assert len(np.unique(states, axis=0)) == len(states)
    distances = table.distances(states)
    assert abs(distances.mean() - table.histogram.mean) < 0.03
    for view in (np.asfortranarray(states), states.astype(np.int64), states.tolist()):
        assert np.array_equal(table.distances(view), distances)
    assert np.array_equal(table.distances(states[::-3]), distances[::-3])
    for state, distance in zip(states[:20], distances):
        solution = table.solve(state)
        assert table.distance(state) == distance == len(solution.split())
        assert table.distance(table.apply(state, solution)) == 0
    assert np.array_equal(table.apply(table.apply(states, "R U"), "U' R'"), states)
    assert np.array_equal(table.apply(table.state(), "R U"), table.state("R U"))


def test_texts_come_in_any_iterable():
    table = cubetab.open("cross")
    texts = ["R U F", "", "F2"]
    for given in (texts, tuple(texts), np.array(texts), iter(texts)):
        assert table.distances(given).tolist() == [2, 0, 1]
    assert table.distances([]).shape == (0,)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda table: table.distance("R Q"), "unknown move"),
        (lambda table: table.distance("R \ud800"), "surrogate"),
        (lambda table: table.distance(None), "row of integers"),
        (lambda table: table.distances(["R", "Q"]), "state 1: unknown move"),
        (lambda table: table.distances("R U"), "distance takes one"),
        (lambda table: table.distances(np.zeros((2, 26))), "not of float64"),
        (lambda table: table.distances(np.zeros((2, 8), int)), r"\(n, 26\)"),
        (lambda table: table.distances([table.state().astype(int) + 256]), "0 to 255"),
        (lambda table: table.distances([*[table.state()] * 20_000, np.zeros(26, int)]), "state 20000: slot 1"),
        (lambda table: table.distances(np.array("R")), "distance takes one"),
        (lambda table: table.apply(np.empty((0, 26), int), "Q"), "unknown move"),
        (lambda table: table.solutions("R", 10**6), "at most 100,000"),
        (lambda table: cubetab.open("cross", dir=""), "it is empty"),
        (lambda table: table.random_states(-1), "count"),
        (lambda table: table.solutions("R", 0), "at least 1"),
        (lambda table: cubetab.open("nothing"), "unknown table"),
        (lambda table: cubetab.open("cross\0"), "zero byte"),
        (lambda table: cubetab.histogram(), "name a table"),
        (lambda table: cubetab.histogram("cross", pieces="DF"), "not both"),
        (lambda table: cubetab.histogram("cross", colour="red"), "no such option"),
        (lambda table: cubetab.histogram("cross", metric=["htm", "qtm"]), "one value"),
        (lambda table: cubetab.histogram("cross", codec="none"), "cannot be used here"),
        (lambda table: cubetab.histogram(puzzle=table.file), "cross.ctab"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(cubetab.open("cross"))


def test_other_failures_have_their_usual_exceptions(tmp_path):
    with pytest.raises(FileNotFoundError, match="generate it first"):
        cubetab.open("kociemba-2")
    with pytest.raises(MemoryError, match="the limit is"):
        cubetab.histogram("corners", memory="1M")
    (tmp_path / "torn.ctab").write_bytes(b"CUBETAB\0" + bytes(200))
    with pytest.raises(OSError, match="torn.ctab"):
        cubetab.open("torn")


def test_a_search_spills_what_does_not_fit(tmp_path):
    options = {"symmetry": "off", "threads": 2, "memory": "20M"}
    with pytest.raises(MemoryError, match="of disk"):
        cubetab.histogram("corners", **options)
    table = cubetab.generate("corners", spill=tmp_path / "disk", **{**options, "memory": "30M"})
    assert table.histogram.counts == REFERENCE["corners", "htm"]
    assert not list((tmp_path / "disk").iterdir())


def test_options_that_a_stored_table_has_no_use_for_are_logged(caplog):
    cubetab.open("cross", search="sorted", threads=4096)
    assert not caplog.messages
    cubetab.open("cross", search="sorted")
    assert "ignored" in caplog.text


def test_text_may_show_only_what_the_goal_needs():
    cube = "....U........R..R.....F..F..D.DDD.D.....L..L.....B..B."
    assert cubetab.open("cross").solutions(cube) == [""]


def test_progress_comes_on_request_and_on_the_callers_thread(capsys):
    seen = []
    cubetab.histogram("pocket", progress=lambda progress: seen.append((progress.counts, threading.get_ident())))
    assert seen[-1] == (tuple(REFERENCE["pocket", "htm"]), threading.get_ident())
    cubetab.open("pocket").random_states(10)
    assert capsys.readouterr().err == ""
    cubetab.histogram("pocket", progress=True)
    assert "depth 11 has 2,644 states" in capsys.readouterr().err


@pytest.mark.parametrize("search", ["indexed", "sorted"])
def test_ctrl_c_stops_a_search_that_leaves_the_interpreter_free(search):
    depths = []

    def interrupt(progress):
        depths.append(len(progress.counts))
        if len(depths) == 3:
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(5)

    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        cubetab.generate("edges-7", search=search, symmetry="off", max_depth=8, threads=1, progress=interrupt)
    assert threading.active_count() == threads
    assert not list(Path(os.environ["CUBETAB_DIR"]).glob("*.ctab"))


def test_the_example_fills_kociembas_array(tmp_path):
    subprocess.run([sys.executable, TESTS.parent / "examples/flip_slice.py", tmp_path / "out.npy"], check=True)
    pruning = np.load(tmp_path / "out.npy")
    assert np.bincount(pruning).tolist() == cubetab.histogram(orient="edges", among="FR FL BL BR").counts
    # F flips the edges at UF, DF, FR and FL, and leaves those of the slice at UF, DF, BL and BR.
    after_f = 2048 * (0 + 0 + 20 + 210) + 0b01000100110
    assert (pruning[0], pruning[after_f]) == (0, 1)
