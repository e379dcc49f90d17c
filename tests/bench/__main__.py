import os
import platform
import sys

from tests.bench import classroom, importing, load, own_code, page, replay, tracer

GROUPS = {
    module.__name__.rpartition(".")[2]: module.figures
    for module in (tracer, load, page, replay, importing, classroom, own_code)
}


def main(wanted):
    if unknown := set(wanted) - set(GROUPS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(GROUPS)}.")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    missed = 0
    for name in wanted or GROUPS:
        for figure in GROUPS[name]():
            print(figure, flush=True)
            missed += not figure.met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
