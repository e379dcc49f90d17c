"""Stand-ins for the two packages with which students colour their consoles."""

from collections.abc import Iterable
from types import ModuleType, SimpleNamespace

_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_ATTRIBUTES = {"bold": 1, "dark": 2, "italic": 3, "underline": 4, "blink": 5, "reverse": 7}
_FOREGROUND, _BACKGROUND, _LIGHT, _DEFAULT = 30, 40, 60, 9


def _escape(code: int) -> str:
    return f"\x1b[{code}m"


def colorama(is_tty: bool) -> ModuleType:
    def palette(first: int) -> SimpleNamespace:
        codes = {name.upper(): first + n for n, name in enumerate(_COLOURS)}
        codes |= {f"LIGHT{name}_EX": code + _LIGHT for name, code in codes.items()}
        codes["RESET"] = first + _DEFAULT
        return SimpleNamespace(**{name: _escape(code) for name, code in codes.items()})

    def init(*_args: object, **_options: object) -> None:
        """The real one strips the codes from output that is piped."""
        for group in () if is_tty else (module.Fore, module.Back, module.Style):
            vars(group).update(dict.fromkeys(vars(group), ""))

    styles = {"RESET_ALL": 0, "BRIGHT": 1, "DIM": 2, "NORMAL": 22}
    module = ModuleType("colorama")
    vars(module).update(
        dict.fromkeys(("deinit", "reinit", "just_fix_windows_console"), lambda: None),
        init=init,
        Fore=palette(_FOREGROUND),
        Back=palette(_BACKGROUND),
        Style=SimpleNamespace(**{name: _escape(code) for name, code in styles.items()}),
    )
    return module


def _code_of(colour: str, first: int) -> int:
    name = {"grey": "black", "light_grey": "white", "dark_grey": "light_black"}.get(colour, colour)
    return first + _COLOURS.index(name.removeprefix("light_")) + _LIGHT * name.startswith("light_")


def termcolor(is_tty: bool) -> ModuleType:
    def colored(
        text: object, color: str = "", on_color: str = "", attrs: Iterable[str] | None = None
    ) -> str:
        codes = [_ATTRIBUTES[name] for name in attrs or () if name in _ATTRIBUTES]
        codes += [_code_of(on_color.removeprefix("on_"), _BACKGROUND)] if on_color else []
        codes += [_code_of(color, _FOREGROUND)] if color else []
        return f"{''.join(map(_escape, codes))}{text}{_escape(0)}" if is_tty else str(text)

    def cprint(
        text: object,
        color: str = "",
        on_color: str = "",
        attrs: Iterable[str] | None = None,
        end: str = "\n",
        **_options: object,
    ) -> None:
        print(colored(text, color, on_color, attrs), end=end)

    module = ModuleType("termcolor")
    vars(module).update(colored=colored, cprint=cprint)
    return module
