"""The people at the table as they are seen and heard, and the coach's line."""

from collections import Counter

from tutor.activity.board.scene import Note, Rival, Tone
from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import seat_faces
from tutor.coach.table_talk import reaction
from tutor.i18n import _
from tutor.rules.turn import judge
from tutor.text.names import mention


def rivals(run: MatchRun) -> list[Rival]:
    """In the order in which they play after the person whose rack is on show."""
    game, names, faces, said = run.game_on_show, run.names, seat_faces(run.seats), _said(run)
    laid = Counter[int]()  # in a turn that is half shown, which its game does not yet count
    if run.beat and not run.beat.ends_turn:
        laid[run.beat.seat] = sum(len(b.arrivals) for b in run.round if b.seat == run.beat.seat)
    is_changing_hands = run.is_covered or run.awaits_another_person
    return [
        Rival(
            seat,
            names[seat],
            faces[seat],
            len(game.racks[seat]) - laid[seat],
            game.opened[seat] or laid[seat] > 0,
            seat == run.seat_on_show and not (run.is_over or is_changing_hands),
            said.get(seat, ""),
        )
        for seat in ((run.seat + step) % game.players for step in range(1, game.players))
    ]


def coachs_line(run: MatchRun, with_table_talk: bool = False) -> Note:
    """`with_table_talk` is for where the rivals have no room for their own words."""
    note, said = _coachs_own(run), _said(run)
    speakers = [beat.seat for beat in run.round if beat.moves or beat is run.beat] or [*said]
    is_idle = not (run.desk.draft.is_changed or run.desk.picked or run.is_covered or run.is_over)
    if with_table_talk and is_idle and note.tone is Tone.PLAIN and speakers and said[speakers[-1]]:
        talk = f"**{run.names[speakers[-1]]}:** {said[speakers[-1]]}"
        return note._replace(text=talk if run.beat else f"{talk}\n{note.text}")
    return note


def line_aloud(run: MatchRun) -> str:
    """Where several play the whole room listens, and any hint or correction may tell of a rack."""
    if run.learner is not None or run.is_covered:
        return coachs_line(run).words
    if run.desk.said and not run.awaits_another_person:
        return _("Hay un mensaje en la pantalla para {name}.").format(name=run.names[run.seat])
    return _how_it_stands(run, drew=_("Tomaste una ficha."))


def _coachs_own(run: MatchRun) -> Note:
    desk = run.desk
    if run.is_covered:
        text = _("**Ahora mira solo {name}.** Las demás personas, volteen a otro lado.")
        return Note(Tone.PLAIN, text.format(name=run.names[run.seat]))
    if run.awaits_another_person:
        said = f"{desk.said.text} " if desk.said else ""
        return Note(Tone.PLAIN, said + _how_it_stands(run, _what_was_drawn(run)))
    if desk.walkthrough and desk.note and not desk.walkthrough.done:
        return desk.note._replace(text=f"{desk.idea}\n{desk.note.text}".strip())
    if desk.walkthrough and desk.walkthrough.is_over and desk.note and desk.draft.rack.pieces:
        return desk.note._replace(
            text=_("Ya se vale. Pide otra **Pista** para saber si caben más.")
        )
    if desk.said:
        return desk.said
    return Note(Tone.PLAIN, _how_it_stands(run, _what_was_drawn(run)))


def _how_it_stands(run: MatchRun, drew: str) -> str:
    if run.is_over:
        return _ending(run)
    if run.desk.is_in_turn:
        return _what_is_next(run)
    if run.beat and not run.round:
        return _("Así estaba la mesa.")
    if run.awaits_another_person:  # nobody is called to look while this rack can be seen
        text = _("**Tapa tu base** para que siga la partida.")
    else:
        text = _("Le toca a **{name}**.").format(name=run.names[run.seat_on_show])
    return f"{drew} {text}" if run.drawn and not run.round else text


def _what_was_drawn(run: MatchRun) -> str:
    drew = _("El montón te ayudó con el {tile}.") if run.is_guided else _("Tomaste el {tile}.")
    return drew.format(tile=mention(run.drawn.tile)) if run.drawn else ""


def _said(run: MatchRun) -> dict[int, str]:
    said = {beat.seat: beat.words(run.seats[beat.seat].bot) for beat in run.round}
    own = run.beats[-1] if run.beats and run.beats[-1].seat == run.seat else None
    bots = [(seat, each.bot) for seat, each in enumerate(run.seats) if each.bot]
    if own and bots:
        seat, bot = bots[len(run.game.turns) % len(bots)]
        said[seat] = reaction(bot, own.moves)
    return said


def _what_is_next(run: MatchRun) -> str:
    draft = run.desk.draft
    if run.desk.picked:
        return _("Toca más fichas, o toca el lugar de la mesa adonde van.")
    if draft.is_changed:
        if judge(draft.position, draft.table):
            return _("Sigue acomodando. Si no sale, **Deshacer** regresa un paso.")
        return _("**Ya se vale.** Baja más, o termina tu turno.")
    whose = _("Te toca.") if run.learner is not None else _("Te toca, {name}.")
    advice = _("Baja fichas o toma una.") if run.game.pool else _("Baja fichas o pasa.")
    advice += " " + _("Esta partida es una copia.") if run.terms.is_copy else ""
    return f"**{whose.format(name=run.names[run.seat])}** {advice}"


def _ending(run: MatchRun) -> str:
    if run.game.is_blocked:
        return _("**Se acabó el montón y nadie bajó más:** terminó la partida.")
    winner = run.game.racks.index(())
    if winner == run.learner:
        return _("**¡Ganaste!** Bajaste tu última ficha.")
    return _("**Ganó {name}:** ya no tiene fichas.").format(name=run.names[winner])
