"""Number entities, such as a charger's current."""

from typing import override

from ..agent.language.amounts import number_at
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .words.sentence import phrase_before


class Numbers(BaseSkill):
    """Sets a number, within the limits that it has."""

    key = "numbers"
    description = "Sets a number entity to a value"
    domains = ("number", "input_number")
    refines = ("set", "increase", "decrease")

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, tokens = said.words, said.tokens
        spots = [s for s in said.left if phrase_before(words["to"], tokens, s) is not None]
        numbers = [(spot, *n) for spot in spots if (n := number_at(tokens, spot, said.language))]
        if said.is_question or not numbers:
            return None
        start, end, value = numbers[-1]
        unit = words["units"].at(tokens, end)
        lead = phrase_before(words["to"], tokens, start) or 0
        said.taken.update(range(lead, unit[0] if unit else end))
        found = said.target(said.home.of(*self.domains))
        terms = said.home.terms(found.words)
        # "The kitchen light" is not its "Kitchen Light Transition Time".
        others = (entity for entity in said.home.having(terms) if entity.domain not in self.domains)
        is_exact = any(said.home.name_length(e, said.home.terms(said.text)) for e in found.entities)
        if not found.is_named or not found.entities or (not is_exact and any(others)):
            return None
        if trouble := said.trouble(found):
            return trouble
        (entity,), say = found.entities, said.say
        low, high = entity.attributes.get("min", value), entity.attributes.get("max", value)
        own = entity.attributes.get("unit_of_measurement") or ""
        if unit and own and not own.startswith(unit[1]):
            return said.refuse("other_unit", names=entity.name, unit=own)
        if not low <= value <= high:
            return said.refuse(
                "limits", names=entity.name, low=say.number(low), high=say.number(high)
            )
        spoken = f"{say.number(value, 6)} {own}".strip()
        return said.call(found.entities, "set_value", {"value": value}, value=spoken)
