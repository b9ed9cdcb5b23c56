"""Distance tables for the Rubik's cube and its kin.

    cubetab.histogram("pocket").counts
    table = cubetab.open("cross")
    table.distance("R U F"), table.solve("R U F")
    table.distances(table.random_states(10**6, seed=1))
    cubetab.Solver(method="two-phase").solve("R U F").moves

Bad input raises ValueError, a table that is missing FileNotFoundError, a memory limit MemoryError, a search that
meets its limits GaveUp, and any other failure, such as a damaged file, OSError.
"""

from importlib.metadata import version as _version

from ._building import Estimate, Options, estimate, generate, generate_file, histogram, open, scrambles
from ._figures import plot, text
from ._histogram import Histogram
from ._native import GaveUp
from ._neutral import NeutralTable, Way
from ._progress import Progress
from ._solver import Solution, Solver
from ._table import PieceSet, Table

__all__ = [
    "Estimate",
    "GaveUp",
    "Histogram",
    "NeutralTable",
    "Options",
    "PieceSet",
    "Progress",
    "Solution",
    "Solver",
    "Table",
    "Way",
    "estimate",
    "generate",
    "generate_file",
    "histogram",
    "open",
    "plot",
    "scrambles",
    "text",
]
__version__ = _version("cubetab")
