"""A reader written from docs/file-format.md alone agrees with cubetab, and with the manual's worked example.

Usage: reader_test.py path/to/cubetab
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CUBETAB = sys.argv.pop()
MANUAL = " ".join((Path(__file__).resolve().parents[3] / "docs/file-format.md").read_text().split())


def run(*command, data=None):
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def times(a, b):
    return [a[q] for q in b]


def inverse(p):
    return sorted(range(len(p)), key=p.__getitem__)


def group_of(generators, size):
    elements = [list(range(size))]
    for element in elements:
        elements += [new for g in generators if (new := times(element, g)) not in elements]
    return elements


class Fields:
    def __init__(self, data):
        self.bytes = iter(data)

    def number(self):
        byte = next(self.bytes)
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def row(self, length):
        return [self.number() for _ in range(length)]

    def list(self, read):
        return [read() for _ in range(self.number())]

    def text(self):
        return bytes(self.list(lambda: next(self.bytes)))


class Coordinate:
    def __init__(self, fields, points):
        self.colours = fields.row(points)
        count = max(self.colours) + 1
        self.relabellings = group_of(fields.list(lambda: fields.row(count)), count)
        columns = fields.row(points)
        self.first_points = [columns.index(column + 1) for column in range(max(columns))]
        self.keys = fields.list(lambda: fields.row(len(self.first_points)))

    def value(self, state):
        key = [self.colours[state[q]] for q in self.first_points]
        keys = [times(relabelling, key) for relabelling in self.relabellings]
        return self.keys.index(min(keys, key=lambda each: [each.index(c) for c in sorted(set(each))]))


class Ranks:
    def __init__(self, fields, points):
        fields.list(lambda: fields.row(2))
        colours = fields.row(points)
        count = max(colours) + 1
        self.colourings = [times(r, colours) for r in group_of(fields.list(lambda: fields.row(count)), count)]
        self.digits = fields.list(lambda: fields.list(lambda: fields.row(2)))
        self.nodes = [fields.list(lambda: fields.list(lambda: fields.row(2))) for _ in self.digits]
        self.paths = [[1]]
        for nodes in reversed(self.nodes):
            self.paths.insert(0, [sum(self.paths[0][after] for _, after in edges) for edges in nodes])
        unit = 16384 if self.paths[0][0] > 65536 else 128
        self.room = -(-self.paths[0][0] // unit) * unit

    def value(self, state):
        word = min([[colours[state[q]] == colour for q, colour in facts].index(True) for facts in self.digits]
                   for colours in self.colourings)
        rank = node = 0
        for digit, nodes, paths in zip(word, self.nodes, self.paths[1:]):
            rank += sum(paths[after] for value, after in nodes[node] if value < digit)
            node = dict(nodes[node])[digit]
        return rank


class Table:
    def __init__(self, path):
        data = Path(path).read_bytes()
        header_length = int.from_bytes(data[4:8], "little") + 8
        fields = Fields(run("zstd", "-dc", data=data[32:header_length - 8]))
        self.payload = run("zstd", "-dc", path)
        self.read_problem(fields)
        self.read_index(fields)
        assert next(fields.bytes, None) is None

    def read_problem(self, fields):
        for _ in range(4):
            fields.text()
        self.sides = []
        for _ in range(fields.number()):
            _, slots, orientations, _ = fields.text(), fields.number(), fields.number(), fields.list(fields.text)
            fields.row(3 * slots)
            self.sides += [(side, orientations) for _ in range(slots) for side in range(orientations)]
        points = len(self.sides)

        def moves():
            return dict(fields.list(lambda: (fields.text().decode(), fields.row(points))))

        self.named_moves = moves()
        fields.list(fields.text)
        self.rotations = group_of(fields.list(lambda: fields.row(points)), points)
        fields.list(lambda: (fields.row(2), fields.list(fields.number)))
        self.any_holding = fields.number()
        self.moves = moves()
        fields.number()
        fields.list(lambda: fields.row(2 * points))
        fields.list(lambda: fields.row(points))

    def read_index(self, fields):
        fields.list(fields.number)
        encoding, self.width, partial = fields.row(3)
        fields.row(partial)
        self.base = fields.number() if encoding == 2 else 0
        self.kept = fields.list(fields.number)
        size = len(self.kept)
        self.kind = fields.number()
        assert self.kind in (0, 2, 3)

        def stage():
            coordinate = Coordinate(fields, size)
            return coordinate, [fields.row(size) for _ in coordinate.keys]

        def permutations():
            return fields.list(lambda: fields.row(size))

        self.holding = fields.list(stage) if self.kind == 3 else []
        self.stages = fields.list(stage)
        if self.kind != 3:
            self.line, self.absolute, self.bit = Coordinate(fields, size), fields.number(), Coordinate(fields, size)
            self.lanes, self.stride = fields.row(2)
            permutations()
        _, self.symmetries, self.page_symmetry = permutations(), permutations(), fields.text()
        if self.kind == 2:
            self.holding = fields.list(stage)
        if self.kind == 3:
            self.ranks = Ranks(fields, size)

    def as_held(self, state):
        anchors = [
            (q, len(state) if orientations == 1 else 1)
            for q, (side, orientations) in enumerate(self.sides)
            if side == 0 and all(move[q] == q for move in self.moves.values())
        ]
        choices = [times(r, state) for r in self.rotations] if self.any_holding else [state]
        return max(choices, key=lambda f: sum(weight for q, weight in anchors if f[q] == q))

    def sift(self, state):
        rank = 0
        for coordinate, undo in self.stages:
            value = coordinate.value(state)
            rank, state = rank * len(undo) + value, times(state, undo[value])
        return rank, state

    def look_up(self, sequence):
        state = list(range(len(self.sides)))
        for move in sequence.split():
            state = times(state, self.named_moves[move])
        state = self.as_held(state)
        g = [self.kept.index(state[q]) for q in self.kept]
        for coordinate, undo in self.holding:
            g = times(g, undo[coordinate.value(g)])
        page, rest = self.sift(g)
        if self.page_symmetry:
            s = self.symmetries[self.page_symmetry[page]]
            g = times(times(inverse(s), g), s)
            rank, rest = self.sift(g)
            page = self.page_symmetry[:rank].count(0)
        if self.kind == 3:
            entry = page * self.ranks.room + self.ranks.value(rest)
        else:
            line, bit = self.line.value(g if self.absolute else rest), self.bit.value(rest)
            lane, offset = divmod(bit, self.stride)
            entry = ((page * self.lanes + lane) * len(self.line.keys) + line) * self.stride + offset
        byte, shift = divmod(entry * self.width, 8)
        return {"entry": entry, "byte": byte, "distance": self.payload[byte] >> shift & (1 << self.width) - 1}


class Reader(unittest.TestCase):
    def table(self, *words):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = f"{folder.name}/table.ctab"
        run(CUBETAB, "gen", *words, "--output", path)
        return path, Table(path)

    def test_agrees_however_the_cube_is_held(self):
        for name in ["pocket", "cross", "thistlethwaite-1", "corners"]:
            path, table = self.table(name)
            for sequence in ["R U", "L", "y R", "x D B B Rw z F", "F R U B L D F F R B U U L"]:
                answer = json.loads(run(CUBETAB, "solve", "--table", path, "--format", "json", sequence))
                self.assertEqual(table.look_up(sequence)["distance"], answer["length"], (name, sequence))

    def test_agrees_on_version_2(self):
        turned = ["--puzzle", "2x2x2", "--moves", "U,D,R,L,F,B", "--goal-group", "x,y"]
        for kind, words in [
            (2, turned),
            (3, [*turned, "--search", "ranked"]),
            (3, ["corners", "--search", "ranked"]),
            (3, ["--puzzle", "2x2x2", "--moves", "U,D,R,L,F,B", "--home", "corners", "--goal-group", "U,D",
                 "--search", "ranked"]),
            (3, ["--puzzle", "4x4x4", "--orient", "edges"]),
        ]:
            path, table = self.table(*words)
            self.assertEqual(table.kind, kind)
            for sequence in ["R U", "D L L B", "F R U B L D F F R B U U L"]:
                answer = json.loads(run(CUBETAB, "solve", "--table", path, "--format", "json", sequence))
                self.assertEqual(table.look_up(sequence)["distance"], answer["length"], (words, sequence))

    def test_agrees_on_bounds(self):
        bounds, exact = self.table("cross", "--encoding", "bound")[1], self.table("cross")[1]
        turns = "F R U B L D F F R B U U L D R R B".split()
        for sequence in (" ".join(turns[:length]) for length in range(len(turns))):
            above = exact.look_up(sequence)["distance"] - bounds.base
            self.assertEqual(bounds.look_up(sequence)["distance"], min(max(above, 0), 3), sequence)

    def test_gives_the_numbers_of_the_worked_example(self):
        found = self.table("pocket")[1].look_up("U R")
        self.assertIn(f"= {found['entry']:,}`", MANUAL)
        self.assertIn(f"byte {found['byte']:,}", MANUAL)


if __name__ == "__main__":
    unittest.main()
