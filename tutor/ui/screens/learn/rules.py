"""The rules sheet, with the glossary and the gestures."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.coach.reference import Article, gestures, glossary, rules_at_a_glance
from tutor.i18n import _
from tutor.paper.sheets import rules_summary
from tutor.rules.rulesets import RuleSet
from tutor.text.files import slug
from tutor.ui.scale import px, sized
from tutor.ui.screens.dialogs import CardScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import (
    Box,
    across,
    card,
    column,
    flow,
    inner_width,
    row,
    share_of,
    spread,
)
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.text import BODY, STRONG, Text
from tutor.ui.widgets.tiles import TileStrip


class RulesScreen(Screen):
    def __init__(self, navigator: Navigator, rules: RuleSet) -> None:
        super().__init__(navigator)
        self._rules = rules
        self._tabs = {
            _("Las reglas"): rules_at_a_glance(rules),
            _("Glosario"): glossary(),
            _("Cómo mover"): gestures(),
        }
        self._tab = next(iter(self._tabs))

    def advice(self) -> str:
        return _("Las reglas están siempre a la mano, también a media partida.")

    def build(self) -> None:
        tabs = [
            Action(
                name, partial(self._turn_to, name), Look.CHOSEN if name == self._tab else Look.PLAIN
            )
            for name in self._tabs
        ]
        paper = Action(_("Para imprimir"), self._save_summary)
        self.fill(self.footer(self.header(self._tab, extras=[]), tabs, [paper]), self._cards, 1)

    def _save_summary(self) -> None:
        self.navigator.files.save(slug(_("Reglas")) + ".html", rules_summary(self._rules))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _cards(self, width: float) -> Box:
        count = across(width, 360, 3)
        each, articles, lines = share_of(width, count), self._tabs[self._tab], []
        for start in range(0, len(articles), count):
            contents = [
                self._content(article, inner_width(each)) for article in articles[start:][:count]
            ]
            tallest = max(content.height for content in contents)
            lines.append(row([card(content, each, content_height=tallest) for content in contents]))
        return column(lines)

    def _content(self, article: Article, width: float) -> Box:
        listen = Button(self.listening(lambda: [article.title, article.text]))
        title = Text(article.title, STRONG, width - listen.width - px(8))
        parts = [spread(title, listen, width), Text(article.text, BODY, width)]
        picture = [flow([TileStrip(meld, sized(40, 32)) for meld in article.picture], width, 18)]
        return column([*parts, *(picture if article.picture else [])], 6)


class RuleCard(CardScreen):
    """The one rule that a correction is about."""

    def __init__(self, navigator: Navigator, article: Article) -> None:
        super().__init__(navigator)
        self._article = article

    def build(self) -> None:
        actions = [
            Action(_("Entendido"), self.navigator.back, Look.PRIMARY),
            self.listening()._replace(icon=""),
        ]
        self.show_card(self._article.text, actions, picture=self._article.picture)
