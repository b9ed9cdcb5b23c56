"""Solving by search. check_wheel.sh runs this outside the checkout."""

import os
import signal
import threading

import pytest

import cubetab

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


@pytest.fixture(autouse=True, scope="module")
def table_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUBETAB_DIR", str(tmp_path_factory.mktemp("tables")))
        yield


def test_two_phases_solve_text_and_states():
    solver = cubetab.Solver(method="two-phase")
    assert solver.solve("R U F") == cubetab.Solution("F' U' R'", 3, optimal=True)
    cross = cubetab.open("cross")
    for state in cross.random_states(5, seed=1):
        solution = solver.solve(state)
        assert len(solution.moves.split()) == solution.length <= 20
        assert (cross.apply(state, str(solution)) == cross.state()).all()
    with pytest.raises(ValueError, match="one solution"):
        solver.solutions("R")
    assert all(len(each.split()) <= 20 for each in cubetab.scrambles(method="two-phase", count=3))


def test_any_goal_is_searched():
    assert cubetab.Solver(moves="R,U,F").solve("R U R' U R U2 R'").length == 7
    assert {each.moves for each in cubetab.Solver(target="F2").solutions("R L")} == {"R' L' F2", "L' R' F2"}
    bounds = cubetab.generate_file("corners", encoding="bound")
    with pytest.raises(cubetab.GaveUp, match="no solution has 2 moves or fewer"):
        cubetab.Solver(prune=[bounds, "cross"], max_length=2).solve("R U F")
    with pytest.raises(ValueError, match="goes with a solver"):
        cubetab.histogram("cross", method="optimal")
    assert cubetab.estimate("optimal", size="400M").file_bytes <= 400 << 20


def test_ctrl_c_stops_a_search_and_leaves_the_solver_usable():
    solver = cubetab.Solver()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        solver.solve(SUPERFLIP)
    assert solver.solve("R").moves == "R'"
