"""`python -m game.cli` is the rainhop command, for programs that do not have it on their PATH."""

from game.cli.main import rainhop

if __name__ == "__main__":
    rainhop(prog_name="rainhop")
