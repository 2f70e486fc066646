"""The command line: print a worked solution, or write a worksheet."""

import argparse
import sys
from pathlib import Path

from hmm_lesson.classroom import LAIN, exercise, explain, worksheet
from hmm_lesson.classroom.language import speaker


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hmm_lesson",
        description="Print a worked solution, or write a worksheet to fill in.",
    )
    parser.add_argument("command", nargs="?", choices=["worksheet"], help="write a worksheet")
    parser.add_argument("file", nargs="?", type=Path, help="where to write it; never overwritten")
    parser.add_argument("--seed", type=int, help="use exercise number SEED in place of Lain")
    parser.add_argument("--lang", choices=["en", "es"], default="en", help="English or Spanish")
    parser.add_argument("--solved", "--key", action="store_true", help="fill the worksheet in")
    args = parser.parse_intermixed_args()

    say = speaker(args.lang)
    problem = LAIN if args.seed is None else exercise(args.seed)
    if args.command is None:
        print(explain(problem, lang=args.lang))
        return

    name = "lain" if args.seed is None else args.seed
    file = args.file or Path(f"worksheet-{name}-{args.lang}{'-key' * args.solved}.txt")
    if file.name.isdigit():
        parser.error(f"{file} would be the file's name; for exercise {file}, write --seed {file}")
    if file.suffix == ".py":
        parser.error("doctest would import a .py file; end the name in .txt")
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(worksheet(problem, solved=args.solved, lang=args.lang))
    except FileExistsError:
        sys.exit(
            say(
                f"{file} already exists and may hold answers. Give another file name.",
                f"{file} ya existe y puede contener respuestas. Indica otro nombre.",
            )
        )
    except OSError as error:
        sys.exit(say("Cannot write", "No se puede escribir") + f" {file}: {error.strerror}")
    command = f'python -m doctest "{file}"'
    print(say(f"Wrote {file}. To mark it: {command}", f"Creado {file}. Para corregirlo: {command}"))


if __name__ == "__main__":
    main()
