"""The settings, the house rules, and the rules sheet."""

from tutor.activity.preferences import HouseRuleChoices, Preferences
from tutor.activity.reference import Reference
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.buttons import buttons, tool
from tutor.ui.view.cards import card, grid, item_cards
from tutor.ui.view.frames import page
from tutor.ui.view.groups import Column, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text
from tutor.ui.view.pictures import before_and_after, melds
from tutor.ui.view.styles import SNUG, STRONG


@screen_of.register
def preferences(choices: Preferences) -> Node:
    return page(_("Ajustes"), choices.controls, item_cards(choices.items))


@screen_of.register
def house_rules(choices: HouseRuleChoices) -> Node:
    return page(_("Reglas de la casa"), choices.controls, item_cards(choices.items))


@screen_of.register
def reference(sheet: Reference) -> Node:
    cards = []
    for article, listen in sheet.articles:
        title = Row([Grow(Text(article.title, STRONG)), tool(listen)])
        picture = melds(article.picture) if article.picture else None
        if article.example:
            picture = before_and_after(article.example)
        cards.append(card(Column([title, Text(article.text), picture], SNUG)))
    return page(_("Reglas"), sheet.controls, buttons(sheet.tabs), grid(cards), key=sheet.tab)
