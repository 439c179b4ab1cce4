"""A family's own rules, written as "reglamento,bajada=50,mesa_al_bajarse=no"."""

import re
from dataclasses import replace
from typing import Any

from tutor.rules.notation import fold, without_invisibles
from tutor.rules.rulesets import HOUSE_RULES as HOUSE_RULES
from tutor.rules.rulesets import REGLAMENTO, RULE_SETS, RuleSet
from tutor.rules.rulesets import HouseRule as HouseRule
from tutor.rules.rulesets import Value as Value

MOST_POINTS = 99


class UnknownRuleSet(ValueError):
    """Its argument is the name."""


class UnknownHouseRule(ValueError):
    """Its argument is the name."""


class RepeatedHouseRule(ValueError):
    """Its argument is the name."""


class BadRuleValue(ValueError):
    """Its arguments are the rule's name and the value."""


def value_of(key: str, rules: RuleSet) -> Value:
    value: Value = getattr(rules, HOUSE_RULES[key].field)
    return value


def with_rule(rules: RuleSet, key: str, value: Value) -> RuleSet:
    """Rules that come out the same as an edition's are that edition."""
    change: dict[str, Any] = {HOUSE_RULES[key].field: value}
    changed = replace(rules, name="casa", **change)
    return next(
        (each for each in RULE_SETS.values() if replace(each, name="casa") == changed), changed
    )


def parse_rules(text: str) -> RuleSet:
    parts = [part.strip() for part in fold(without_invisibles(text)).split(",")]
    name = REGLAMENTO.name if "=" in parts[0] else parts.pop(0)
    if name not in RULE_SETS:
        raise UnknownRuleSet(name)
    rules, seen = RULE_SETS[name], set()
    for part in filter(None, parts):
        key, _sign, word = (each.strip() for each in part.partition("="))
        if key not in HOUSE_RULES:
            raise UnknownHouseRule(key)
        if key in seen:
            raise RepeatedHouseRule(key)
        seen.add(key)
        rules = with_rule(rules, key, _value_in(key, word))
    return rules


def format_rules(rules: RuleSet) -> str:
    if rules in RULE_SETS.values():
        return rules.name
    parts = [REGLAMENTO.name]
    for key, rule in HOUSE_RULES.items():
        if (value := value_of(key, rules)) != value_of(key, REGLAMENTO):
            parts.append(
                f"{key}={next((w for w, each in rule.words.items() if each is value), value)}"
            )
    return ",".join(parts)


def _value_in(key: str, word: str) -> Value:
    rule = HOUSE_RULES[key]
    if word in rule.words:
        return rule.words[word]
    if rule.takes_a_number and re.fullmatch("[0-9]{1,2}", word):
        return int(word)
    raise BadRuleValue(key, word)
