"""What the parser knows of the standard library's names, for its messages."""

from solvers.c.errors import CodeError, unsupported
from solvers.i18n import translatable

_UNSUPPORTED = frozenset(
    "list forward_list bitset valarray complex optional variant any span string_view wstring "
    "initializer_list unique_ptr shared_ptr weak_ptr auto_ptr make_unique make_shared allocator "
    "thread this_thread mutex lock_guard atomic future async chrono ratio regex locale filesystem "
    "mt19937 mt19937_64 random_device default_random_engine uniform_int_distribution "
    "uniform_real_distribution normal_distribution exception runtime_error logic_error "
    "out_of_range invalid_argument bad_alloc nothrow wcout wcin bind "
    "istream_iterator istreambuf_iterator".split()
)


def is_unsupported(name: str) -> bool:
    return name.partition("::")[0] in _UNSUPPORTED


def refusal(line: int, name: str) -> CodeError:
    return unsupported(line, f"std::{name}")


def needs_prefix(line: int, name: str) -> CodeError:
    text = translatable("Write std::{name}, or put using namespace std; after the #include lines.")
    return CodeError(line, text, name=name)


def needs_types(line: int, name: str) -> CodeError:
    text = translatable("Here {name} needs its types written out, as in vector<int>.")
    return CodeError(line, text, name=name)
