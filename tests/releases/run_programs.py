"""Runs the main.py of each folder given, in one process, since loading cdktf takes longer than most programs.

Start it in an empty folder. cdktf's Node process keeps the working folder that it started in, so each program's files
move there for its run, and back afterwards with whatever it wrote.
"""

import runpy
import sys
import traceback
from pathlib import Path


def move_contents(source, target):
    for path in list(source.iterdir()):
        path.rename(target / path.name)


def main():
    here = Path.cwd()
    sys.path[0] = str(here)
    sys.dont_write_bytecode = True
    for folder in map(Path, sys.argv[1:]):
        move_contents(folder, here)
        sys.path_importer_cache.pop(str(here), None)
        try:
            runpy.run_path(str(here / "main.py"), run_name="__main__")
        except (Exception, SystemExit):
            (here / "error.txt").write_text(traceback.format_exc())
        move_contents(here, folder)


if __name__ == "__main__":
    main()
