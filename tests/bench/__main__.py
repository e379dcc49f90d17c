import argparse
import os
import platform
import sys

from tests.bench.groups import groups


def main():
    known = groups()
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("groups", nargs="*", help=f"any of: {', '.join(known)}")
    parser.add_argument("--tiny", action="store_true", help="only see that they run")
    given = parser.parse_args()
    if unknown := set(given.groups) - set(known):
        parser.error(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    missed = 0
    for name in given.groups or known:
        for figure in known[name](tiny=given.tiny):
            print(f"ran  {figure.name}" if given.tiny else figure, flush=True)
            missed += not figure.met
    return 1 if missed and not given.tiny else 0


if __name__ == "__main__":
    sys.exit(main())
