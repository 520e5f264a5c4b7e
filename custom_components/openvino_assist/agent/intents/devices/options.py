"""Whatever a device offers a list of: modes, presets, sources, effects and a select's options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...home import Entity
from ...meaning import Setting
from ...plan import Unmet
from ...situation import Situation
from ...wording import plain


@dataclass(frozen=True)
class Choice:
    """The attribute that lists some options, and the service and field that pick one."""

    attribute: str
    service: str
    field: str
    needs: int = 0
    form: str = ""  # The parser's name for it, unless it is what a plain "set" means.


class Options:
    """The options of one entity: those of the setting that is named, or else all."""

    def __init__(
        self, entity: Entity, choices: Sequence[Choice], form: str, situation: Situation
    ) -> None:
        self._entity, self._say, self._terms = entity, situation.say, situation.home.terms
        own = [
            c for c in choices if entity.attributes.get(c.attribute) and entity.supports(c.needs)
        ]
        named = [choice for choice in own if form and choice.form == form]
        self._choices, self.is_named = named or own, bool(named)

    def __iter__(self) -> Iterator[tuple[Choice, str]]:
        for choice in self._choices:
            yield from ((choice, str(each)) for each in self._entity.attributes[choice.attribute])

    def find(self, setting: Setting, *, plainly: bool = False) -> tuple[Choice, str] | None:
        """Return the option that is said. `plainly` takes no part of a name, nor an aspect."""
        said = self._terms(setting.words)
        offered = [(c, o) for c, o in self if self.is_named or not (plainly and c.form)]
        exact = [(c, o) for c, o in offered if said and said == self._terms(o)]
        if found := exact or [(c, o) for c, o in offered if self.means(setting, o, c.field)]:
            return found[0]
        worded = [(c, o) for c, o in offered if not all(map(str.isdecimal, self._terms(o)))]
        if within := [(c, o) for c, o in worded if self._terms(o) <= said]:
            return max(within, key=lambda pair: len(self._terms(pair[1])))
        longer = [(c, o) for c, o in worded if said and said <= self._terms(o)]
        return longer[0] if len(longer) == 1 and not plainly else None

    def way_out(self, setting: Setting) -> tuple[Choice, str]:
        """Return the option that ends the one that is said, as in "turn off eco mode"."""
        chosen, _ = self.find(setting) or (None, "")
        for choice, option in self:
            if choice == chosen and option.lower() in ("none", "off", "normal"):
                return choice, option
        raise Unmet("unsupported")

    def means(self, setting: Setting, option: str, field: str = "") -> bool:
        """Tell whether a value is the language's word for an option, or for a state."""
        name = self._translated(field, option)
        is_translated = name and self._terms(name) == self._terms(setting.words)
        return bool(is_translated) or setting.mode == option.lower()

    def spoken(self, choice: Choice, option: str) -> str:
        """Return an option as it is said."""
        return plain(self._translated(choice.field, option) or option.replace("_", " "))

    def offered(self) -> str:
        """Return what can be chosen, as a spoken list."""
        names = (self.spoken(c, o) for c, o in self if self.is_named or not c.form)
        return self._say.joined(dict.fromkeys(names), "or")

    def _translated(self, field: str, option: str) -> str | None:
        base = f"{self._entity.domain}.entity_component._"
        keys = (f"{base}.state_attributes.{field}.state.{option}", f"{base}.state.{option}")
        return self._say.translated(*keys)
