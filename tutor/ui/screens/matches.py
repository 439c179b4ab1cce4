"""Before a match and after it: its form, the list of games, and a review."""

from tutor.activity.actions import Look
from tutor.activity.board.scene import Note
from tutor.activity.match.history import History, Tally
from tutor.activity.match.replay import GameReplay
from tutor.activity.match.review import GameReview, WhoseTurns
from tutor.activity.match.setup import Invitee, MatchSetup
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.cards import MIDDLING, card, grid, item_cards, pressable, titled
from tutor.ui.view.faces import face_grid
from tutor.ui.view.frames import SHORT_PAGE, WIDEST_PAGE, page
from tutor.ui.view.groups import Column, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Reserve, Spoken, Text
from tutor.ui.view.pictures import face, loose_tiles
from tutor.ui.view.replay import legend, replay_page
from tutor.ui.view.review import chances_card, finding_card
from tutor.ui.view.slots import BoardSlot, Chances, Timeline
from tutor.ui.view.styles import BODY, LARGE, NO_GAP, SNUG, SOFT, Bulk


@screen_of.register
def setup(form: MatchSetup) -> Node:
    parts = [item_cards([form.how_many])]
    if people := form.people:
        parts += [
            Text(_("**¿Quiénes?** Toca cada lugar para elegir a quien se sienta ahí.")),
            face_grid(people),
        ]
    if invitees := form.invitees:
        lead = _(
            "**¿Contra quién?** Toca a alguien para invitarlo o quitarlo. Caben cuatro en total."
        )
        if people:
            lead = _("**¿Invitan a alguien más?** Es opcional. Caben cuatro en total.")
        parts += [Text(lead), grid([*map(_invitee, invitees)])]
    title = _("Jugar entre varios") if people else _("Otra partida")
    return page(title, form.controls, *parts, item_cards(form.terms))


def _invitee(bot: Invitee) -> Node:
    playing = Text(_("**✓ Va a jugar**"), SOFT)
    mark = playing if bot.action.look is Look.CHOSEN else Reserve(Text(""), playing)
    words = Column([titled(bot.action.label, bot.level), mark], NO_GAP)
    return pressable(
        bot.action, Column([Row([face(bot.face), words]), Text(bot.style, SOFT)], SNUG)
    )


@screen_of.register
def history(played: History) -> Node:
    title, records = _("Mis partidas"), [*map(_record, played.records)]
    if items := played.items:
        parts = item_cards(items), grid(records, MIDDLING, most=5) if records else None
        return page(title, played.controls, *parts, key=items[0][:2])
    detail = _("Cualquier partida se puede ver otra vez, turno por turno.")
    nothing = card(titled(_("Todavía no has jugado ninguna partida."), detail))
    return page(title, played.controls, nothing, most=SHORT_PAGE)


def _record(tally: Tally) -> Node:
    won = _("Ganaste {won} de {played}").format(won=tally.won, played=tally.played)
    return card(Row([face(tally.face, Bulk.SMALL), titled(tally.name, won)]))


@screen_of.register
def review(game: GameReview) -> Node:
    if game.found is None:
        waiting = card(Text(_("Estoy revisando tus turnos…")))
        return page(game.title, game.controls, waiting, most=SHORT_PAGE)
    findings, turns = game.findings, len(game.found.moments)
    if not turns:
        nothing = card(Text(_("Todavía no hay turnos que repasar.")))
        return page(game.title, game.controls, nothing, most=SHORT_PAGE)
    signs = tuple((each.number, each.sign) for each in findings if each.number)
    even = 1 / game.game.players
    line = Chances(tuple(game.chances), tuple(game.falls), even, signs, game.watch_own_turn)
    cards = grid([*map(finding_card, findings)], MIDDLING)
    chances = chances_card(line, turns, game.plays_seen, game.handicap)
    return page(game.title, game.controls, chances, cards, most=WIDEST_PAGE)


@screen_of.register
def whose_turns(choice: WhoseTurns) -> Node:
    lead = Text(_("Cada quien puede repasar sus propios turnos. **¿De quién los vemos?**"), LARGE)
    return page(
        _("Repasar la partida"), choice.controls, lead, face_grid(choice.people), most=SHORT_PAGE
    )


@screen_of.register
def replay(game: GameReplay) -> Node:
    states, seats = game.games, range(len(game.seats))
    counts = tuple(tuple(len(state.racks[seat]) for state in states) for seat in seats)
    moments = tuple((turn, states[turn].seat_to_play, sign) for turn, sign in game.signs.items())
    timeline = Timeline(counts, game.turn, moments, game.go_to)
    board, note = BoardSlot(game.scene(), is_crowded=True), game.note
    comment = Spoken(_comment(game, note), note.words)
    return replay_page(_("Turno por turno"), game.controls, board, comment, note.tone, timeline)


def _comment(game: GameReplay, note: Note) -> Node:
    parts: list[Node] = [Text(game.title, BODY.bold), Text(note.words)]
    for name, rack in game.racks if game.shows_racks else ():
        parts += [Text(name, SOFT), loose_tiles(rack)]
    if game.is_live:
        parts.append(Text(_("Las bases de todos se ven al terminar la partida."), SOFT))
    key = Text(_("Las líneas de abajo muestran cuántas fichas tenía cada quien."), SOFT)
    return Column([*parts, key, legend(game.names)], SNUG)
