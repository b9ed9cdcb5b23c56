"""Presses Tab in real shells: completions_test.py PREFIX"""

import os
import pty
import select
import sys
import tempfile
import unittest
from pathlib import Path

PREFIX = Path(sys.argv.pop(1))
SHELLS = {
    "bash": (["bash", "--norc", "-i"], f"source {PREFIX}/share/bash-completion/completions/cubetab"),
    "zsh": (
        ["zsh", "-f", "-i"],
        f"bindkey -e; fpath=({PREFIX}/share/zsh/vendor-completions $fpath); autoload compinit; compinit -uD",
    ),
}
# What is typed before the Tab, and the last word after it.
CASES = [
    ("ver", "verify"),
    ("hist --metric q", "qtm"),
    ("hist --metric=q", "--metric=qtm"),
    ("hist --antip", "--antipodes"),
    ("hist kociemba-1 skew", "skewb"),
    ("hist --puzzle pyr", "pyraminx"),
    ("hist --puzzle me", "mega"),
    ("hist --puzzle mega.", "mega.tws"),
    ("hist --puzzle --antip", "--antip"),
    ("hist --dir --antip", "--antip"),
    ("hist --dir me", "me"),
    ("hist --dir els", "elsewhere"),
    ("hist --threads me", "me"),
    ("solve -t xcr", "xcross"),
    ("solve --table my", "my pair"),
    ("solve --table her", "here.ctab"),
    ("verify xcr", "xcross"),
    ("verify --dir elsewhere far", "faraway"),
    ("verify --dir=elsewhere far", "faraway"),
    ("verify --dir elsewhere xcr", "xcr"),
    ("bench --compare mega.tws mega.tws me", "mega.tws"),
]


def read_until(terminal, mark):
    text = b""
    while mark not in text:
        if not select.select([terminal], [], [], 30)[0]:
            raise TimeoutError(text)
        text += os.read(terminal, 4096)
    return text


class Completions(unittest.TestCase):
    def test_in_each_shell(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("mega.tws", "here.ctab", "t/xcross.ctab", "t/my pair.ctab", "elsewhere/faraway.ctab"):
                Path(folder, name).parent.mkdir(exist_ok=True)
                Path(folder, name).touch()
            for name, (command, set_up) in SHELLS.items():
                child, terminal = pty.fork()
                if child == 0:
                    os.chdir(folder)
                    os.execvpe(command[0], command, {"PATH": os.environ["PATH"], "TERM": "xterm", "CUBETAB_DIR": "t"})
                # The stand-in notes its last argument. Its mark is spelled apart, so that no echo looks like it.
                stand_in = "cubetab() { for last; do :; done; echo \"${last%/}\" > last; echo 'do''ne!'; }"
                os.write(terminal, f"{stand_in}; {set_up}; cubetab ready\n".encode())
                read_until(terminal, b"done!")
                for typed, expected in CASES:
                    os.write(terminal, f"cubetab {typed}\t\n".encode())
                    read_until(terminal, b"done!")
                    with self.subTest(shell=name, typed=typed):
                        self.assertEqual(Path(folder, "last").read_text(), expected + "\n")
                os.write(terminal, b"exit\n")
                os.waitpid(child, 0)
                os.close(terminal)


if __name__ == "__main__":
    unittest.main()
