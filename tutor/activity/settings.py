"""The learner's preferences."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from tutor.i18n import SOURCE_LANGUAGE, languages
from tutor.rules.house import format_rules, parse_rules
from tutor.rules.rulesets import DIFFERENCES, RuleSet, house_rules
from tutor.storage.people import Preference
from tutor.storage.store import Store
from tutor.text.colors import FOURTH_COLORS

T = TypeVar("T", bound=Preference)


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    values: tuple[T, ...]
    default: T


TEXT_SIZE = Setting("letra", (100, 125, 150), default=100)
LIGHT_NEIGHBOURS = Setting("iluminar", (True, False), default=True)
ORDER_TABLE = Setting("ordenar_mesa", (True, False), default=True)
BOT_SPEED = Setting("velocidad", ("lenta", "normal", "rapida"), default="normal")
LESS_MOTION = Setting("menos_movimiento", (False, True), default=False)
SOUND = Setting("sonido", (True, False), default=True)
READ_ALOUD = Setting("leer", (True, False), default=False)
ASK_BEFORE_DRAWING = Setting("preguntar", (True, False), default=True)
LANGUAGE = Setting("idioma", tuple(languages()), default=SOURCE_LANGUAGE)
FOURTH_COLOR = Setting("cuarto_color", FOURTH_COLORS, default=FOURTH_COLORS[0])
TURN_SECONDS = range(15, 3601)
TIMER_SECONDS = Setting("segundos_del_reloj", tuple(TURN_SECONDS), default=60)

_RULES = "reglas"
# Until those are stored, whether each difference is played the international way, as in format 1.
_INTERNATIONAL = {key: Setting(f"regla_{key}", (False, True), False) for key in DIFFERENCES}

_SECONDS_A_BEAT = {"lenta": 2.6, "normal": 1.4, "rapida": 0.5}


class Settings:
    def __init__(
        self, store: Store, systems_text_percent: int = 100, language: str | None = None
    ) -> None:
        """A `language` holds, whatever the profile's is, until another is chosen."""
        self.store = store
        self._given = systems_text_percent, language
        self._chosen: dict[str, Preference] = store.settings.all()
        nearest = min(TEXT_SIZE.values, key=lambda size: abs(size - systems_text_percent))
        self._chosen.setdefault(TEXT_SIZE.key, nearest)
        if language:
            self._chosen[LANGUAGE.key] = language

    def of(self, store: Store) -> "Settings":
        """Another profile's."""
        return Settings(store, *self._given)

    def __getitem__(self, setting: Setting[T]) -> T:
        chosen = self._chosen.get(setting.key)
        return next((value for value in setting.values if value == chosen), setting.default)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._chosen[setting.key] = value
        self.store.settings.put(value, setting.key)

    @property
    def rules(self) -> RuleSet:
        with suppress(KeyError, ValueError):
            return parse_rules(str(self._chosen[_RULES]))
        return house_rules({key for key, setting in _INTERNATIONAL.items() if self[setting]})

    @rules.setter
    def rules(self, rules: RuleSet) -> None:
        self._chosen[_RULES] = written = format_rules(rules)
        self.store.settings.put(written, _RULES)

    @property
    def beat(self) -> float:
        """How long each move of a bot stays on show."""
        return _SECONDS_A_BEAT[self[BOT_SPEED]]
