#!/usr/bin/env python3
"""Writes the .tws definitions beside this file, one for each job of ../compare.py.

twsearch is fastest with two bits a state, which it uses only if no orientation is a wildcard. So where
some pieces do not matter, the definitions track single stickers, which have no orientation. For six edges
that index is too wasteful, and wildcards are faster.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# A clockwise turn carries the stickers on each of these faces to the next one.
CYCLES = {"U": "FLBR", "R": "FUBD", "F": "URDL", "D": "FRBL", "L": "FDBU", "B": "ULDR"}
CORNERS = "UFR URB UBL ULF DRF DFL DLB DBR".split()
EDGES = "UF UR UB UL DF DR DB DL FR FL BR BL".split()


@dataclass(frozen=True)
class PieceSet:
    name: str
    # The faces of each slot, in order. A sticker's slot starts with the face that it lies on.
    slots: Sequence[str]
    labels: Sequence[int]
    orientations: int
    # The label of the pieces whose orientation does not matter.
    wildcard: int | None = None


def spellings(slot: str) -> list[str]:
    return [slot[i:] + slot[:i] for i in range(len(slot))]


def pieces(name: str, slots: Sequence[str], labels: Sequence[int] = ()) -> PieceSet:
    return PieceSet(name, slots, labels or range(len(slots)), len(slots[0]))


def stickers(name: str, slots: Sequence[str], marked: dict[str, int]) -> PieceSet:
    """The stickers that are not marked are identical."""
    places = [place for slot in slots for place in spellings(slot)]
    return PieceSet(name, places, [marked.get(place, 0) for place in places], 1)


def turn(piece_set: PieceSet, face: str) -> tuple[list[int], list[int]]:
    """For each slot, where its piece comes from and how it is twisted on the way."""
    cycle = CYCLES[face]
    backwards = str.maketrans(cycle[1:] + cycle[0], cycle)
    places = {
        spelling: (index, twist)
        for index, slot in enumerate(piece_set.slots)
        for twist, spelling in enumerate(spellings(slot)[: piece_set.orientations])
    }
    sources = [places[slot.translate(backwards) if face in slot else slot] for slot in piece_set.slots]
    return [index for index, _ in sources], [twist for _, twist in sources]


def row(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def definition(name: str, faces: str, sets: Sequence[PieceSet]) -> str:
    lines = ["# Written by write_definitions.py.", f"Name {name}", ""]
    lines += [f"Set {each.name} {len(each.slots)} {each.orientations}" for each in sets]
    lines += ["", "StartState"]
    for each in sets:
        lines += [each.name, row(each.labels)]
        if each.wildcard is not None:
            lines.append(" ".join("?" if label == each.wildcard else "0" for label in each.labels))
    lines.append("End")
    for face in faces:
        lines += ["", f"MoveTransformation {face}"]
        for each in sets:
            sources, twists = turn(each, face)
            lines += [each.name, row(sources)] + ([row(twists)] if any(twists) else [])
        lines.append("End")
    return "\n".join(lines) + "\n"


def touching(faces: str, slots: Sequence[str]) -> list[str]:
    return [slot for slot in slots if set(slot) & set(faces)]


def puzzles() -> dict[str, tuple[str, list[PieceSet]]]:
    """The faces that turn and the sets of each puzzle."""
    every_face = "".join(CYCLES)
    on_top = {slot: 1 for slot in CORNERS + EDGES if slot[0] == "U"}
    in_slice = [int(slot[0] not in "UD") for slot in EDGES]
    six = {"UR": 1, "UF": 2, "UL": 3, "UB": 4, "DR": 5, "DF": 6}
    # Under U and R three corners fix the places of the others, the corners fix the parity of the edges,
    # and no edge flips. Leaving all that out makes twsearch's index exactly as large as the group.
    two_gen = [
        pieces("CORNERS", touching("UR", CORNERS), [0, 0, 0, 1, 2, 3]),
        PieceSet("EDGES", touching("UR", EDGES), [0, 0, 1, 2, 3, 4, 5], 1),
    ]
    return {
        "pocket": ("URF", [pieces("CORNERS", touching("URF", CORNERS))]),
        "corners": (every_face, [pieces("CORNERS", CORNERS)]),
        "one-face": (every_face, [stickers("CORNERS", CORNERS, on_top), stickers("EDGES", EDGES, on_top)]),
        "edges-6": (every_face, [PieceSet("EDGES", EDGES, [six.get(slot, 0) for slot in EDGES], 2, 0)]),
        "edges-6-stickers": (every_face, [stickers("EDGES", EDGES, six)]),
        "two-gen": ("UR", two_gen),
        "kociemba-1": (every_face, [pieces("CORNERS", CORNERS, [0] * 8), pieces("EDGES", EDGES, in_slice)]),
    }


def main() -> None:
    for name, (faces, sets) in puzzles().items():
        Path(__file__).with_name(f"{name}.tws").write_text(definition(name, faces, sets))


if __name__ == "__main__":
    main()
