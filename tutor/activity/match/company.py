"""The people at the table as they are seen and heard, and the coach's line."""

from collections import Counter

from tutor.activity.board.pieces import tiles_of
from tutor.activity.board.scene import Note, Rival, Tone
from tutor.activity.match.match_loop import MatchLoop
from tutor.activity.match.seats import seat_faces
from tutor.coach.table_talk import reaction
from tutor.i18n import _
from tutor.rules.melds import is_meld
from tutor.rules.tiles import JOKER
from tutor.text.names import mention


def rivals(loop: MatchLoop) -> list[Rival]:
    """In the order in which they play after the person whose rack is on show."""
    game, names, faces, said = (
        loop.game_on_show,
        loop.ledger.names,
        seat_faces(loop.ledger.seats),
        _said(loop),
    )
    laid = Counter[int]()  # in a turn that is half shown, which its game does not yet count
    if loop.beat and not loop.beat.ends_turn:
        laid[loop.beat.seat] = sum(len(b.arrivals) for b in loop.round if b.seat == loop.beat.seat)
    is_changing_hands = loop.is_covered or loop.awaits_another_person
    return [
        Rival(
            seat,
            names[seat],
            faces[seat],
            len(game.racks[seat]) - laid[seat],
            game.opened[seat] or laid[seat] > 0,
            seat == loop.seat_on_show and not (loop.is_over or is_changing_hands),
            said.get(seat, ""),
        )
        for seat in ((loop.seat + step) % game.players for step in range(1, game.players))
    ]


def with_table_talk(loop: MatchLoop, note: Note) -> Note:
    """The coach's line, for where the rivals have no room for their own words."""
    said = _said(loop)
    speakers = [beat.seat for beat in loop.round if beat.moves or beat is loop.beat]
    speakers = speakers or [*said][-1:]
    is_idle = not (
        loop.desk.draft.is_changed or loop.desk.picked or loop.is_covered or loop.is_over
    )
    heard = dict.fromkeys(speakers[-1:] if loop.beat else speakers)
    talk = [f"**{loop.ledger.names[seat]}:** {said[seat]}" for seat in heard if said[seat]]
    if is_idle and note.tone is Tone.PLAIN and not note.is_passing and talk:
        return note._replace(text="\n".join(talk if loop.beat else [*talk, note.text]))
    return note


def line_aloud(loop: MatchLoop, note: Note) -> str:
    """Where several play the whole room listens, and any hint or correction may tell of a rack."""
    if loop.ledger.learner is not None or loop.is_covered:
        return note.words
    if loop.desk.said and not loop.awaits_another_person:
        return _("Hay un mensaje en la pantalla para {name}.").format(
            name=loop.ledger.names[loop.seat]
        )
    return _how_it_stands(loop, drew=_("Tomaste una ficha."))


def coachs_line(loop: MatchLoop) -> Note:
    desk = loop.desk
    if loop.is_covered:
        text = _("**Solo {name} puede ver.** Los demás, volteen a otro lado.")
        return Note(Tone.PLAIN, text.format(name=loop.ledger.names[loop.seat]))
    if loop.awaits_another_person:
        said = f"{desk.said.text} " if desk.said else ""
        return Note(Tone.PLAIN, said + _how_it_stands(loop, _what_was_drawn(loop)))
    if desk.walkthrough and desk.note and not desk.walkthrough.done:
        return desk.note._replace(text=f"{desk.idea}\n{desk.note.text}".strip())
    if desk.walkthrough and desk.walkthrough.is_over and desk.note and desk.draft.rack.pieces:
        text = _("Ya se vale. Pide otra **Pista** para saber si caben más.")
        return desk.note._replace(
            text=_("Así queda. Toca **Terminar turno**.") if loop.sight else text
        )
    if desk.said and desk.said.is_a_reminder:
        return desk.said._replace(lead=_("**Ya se vale.**") if desk.draft.is_legal else "")
    if desk.said and not loop.is_over:
        return desk.said
    return Note(Tone.PLAIN, _how_it_stands(loop, _what_was_drawn(loop)))


def _how_it_stands(loop: MatchLoop, drew: str) -> str:
    if loop.is_over:
        return _ending(loop)
    if loop.desk.is_in_turn:
        return _what_is_next(loop)
    if loop.beat and not loop.round:
        return _("Así estaba la mesa.")
    if loop.awaits_another_person:  # nobody is called to look while this rack can be seen
        text = _("**Tapa tu base** para que siga la partida.")
    else:
        text = _("Le toca a **{name}**.").format(name=loop.ledger.names[loop.seat_on_show])
    return f"{drew} {text}" if loop.drawn and not loop.round else text


def _what_was_drawn(loop: MatchLoop) -> str:
    drew = _("El montón te ayudó con el {tile}.") if loop.is_guided else _("Tomaste el {tile}.")
    return drew.format(tile=mention(loop.drawn.tile)) if loop.drawn else ""


def _said(loop: MatchLoop) -> dict[int, str]:
    said = {beat.seat: beat.words(loop.ledger.seats[beat.seat].bot) for beat in loop.round}
    own = loop.beats[-1] if loop.beats and loop.beats[-1].seat == loop.seat else None
    bots = [(seat, each.bot) for seat, each in enumerate(loop.ledger.seats) if each.bot]
    if own and bots:
        seat, bot = bots[len(loop.game.turns) % len(bots)]
        said[seat] = reaction(bot, own.moves)
    return said


def _what_is_next(loop: MatchLoop) -> str:
    draft = loop.desk.draft
    if loop.desk.picked:
        text = _("Toca más fichas, o toca adónde van.")
        return _("Brillan las que combinan.") + f" {text}" if loop.has_lit_neighbours else text
    if draft.is_changed:
        is_opening = not draft.position.opened and all(map(is_meld, draft.table))
        if is_opening and draft.opening_points < draft.position.rules.opening_minimum:
            return _("Todavía no te alcanza para bajarte. Baja otro juego, o toca el **montón**.")
        if not draft.is_legal:
            return _("Sigue acomodando. Si no te sale, toca **Deshacer**.")
        if not draft.rack.pieces:
            return _("**Ya no te quedan fichas.** Termina tu turno y ganas.")
        worth = draft.position.rules.joker_in_opening
        if is_opening and worth and JOKER in tiles_of(draft.laid):  # it shows another number
            text = _("**Ya se vale:** para bajarte, el comodín cuenta {worth} puntos.")
            return text.format(worth=worth)
        return _("**Ya se vale.** Baja más, o termina tu turno.")
    whose = _("Te toca.") if loop.ledger.learner is not None else _("Te toca, {name}.")
    advice = _("Baja fichas o toma una.") if loop.game.pool else _("Baja fichas o pasa.")
    advice += " " + _("Esta partida es una copia.") if loop.ledger.terms.is_copy else ""
    return f"**{whose.format(name=loop.ledger.names[loop.seat])}** {advice}"


def _ending(loop: MatchLoop) -> str:
    if loop.game.is_blocked:
        return _("**Se acabó el montón y nadie bajó más:** terminó la partida.")
    winner = loop.game.racks.index(())
    if winner == loop.ledger.learner:
        return _("**¡Ganaste!** Bajaste tu última ficha.")
    return _("**Ganó {name}:** ya no tiene fichas.").format(name=loop.ledger.names[winner])
