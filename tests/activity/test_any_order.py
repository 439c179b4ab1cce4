"""Whatever the order of entries, corrections and renamings, only the final facts count."""

from contextlib import closing
from random import Random

import pytest

from tests.support.sampling import sampled
from tests.support.windows import context_in
from tutor.activity.dialogs import NumberQuestion
from tutor.activity.navigation import Section
from tutor.activity.pad.game_scoring import GameScoring
from tutor.activity.pad.score_grid import grid_of
from tutor.activity.pad.score_pad import ScorePad
from tutor.rules.house import parse_rules
from tutor.storage.database import Database
from tutor.storage.people import Person

RULES = ["reglamento", "ganador_cobra=si", "encuentro=partidas", "internacional"]


def press(actions, label):
    next(action for action in actions if action.label == label).run()


def enter(context, number, racks, seats):
    """Types those seats' racks, which are points and a count of tiles, on the pad's own page."""
    scoring = GameScoring(context, ScorePad(context), number)
    context.navigator.visit(Section.FAMILY, scoring)
    for seat in seats:
        scoring.answerers[seat].action.run()
        if racks[seat] is None:
            press(scoring.switches, "No jugó")
        else:
            for digit in str(racks[seat][0]):
                scoring.press(digit)
    press(scoring.controls.main, "Guardar")
    least = min(rack[0] for rack in racks if rack)
    tied = (rack for rack in racks if rack and rack[0] == least)
    while isinstance(asked := context.navigator.front, NumberQuestion):
        asked.press_key(str(next(tied)[1]))
        press(asked.controls.main, "Listo")


def any_rack(rng):
    """From few values, so that ties are common."""
    return rng.choice([None, *((points, rng.randint(1, 3)) for points in (4, 4, 9, 17, 30))])


def any_game(rng, players, racks=None, seat=0):
    """With `racks`, they differ only at that seat."""
    while True:
        game = [*racks] if racks else [any_rack(rng) for _seat in range(players)]
        game[seat] = rng.choice([any_rack(rng), (0, 0)])
        if len([*filter(None, game)]) > 1 and game.count((0, 0)) <= 1:
            return game


def muddle_through(context, rng):
    """Returns the facts as they end: the names, and each game's racks."""
    names, games = ["a", "b"], []
    for name in names:
        ScorePad(context).seat(Person(name))
    for step in range(25):
        pad, seat = ScorePad(context), rng.randrange(len(names))
        before, stored = ([*names], [[*game] for game in games]), pad.sheet
        change = rng.choice(
            ["note", "note", "correct", "correct", "remove", "rename", "join", "swap"]
        )
        number = rng.randrange(len(games)) if games else None
        if change == "note":
            games.append(any_game(rng, len(names), seat=seat))
            enter(context, None, games[-1], rng.sample(range(len(names)), len(names)))
        elif change == "correct" and games:
            games[number] = any_game(rng, len(names), games[number], seat)
            enter(context, number, games[number], [seat])
        elif change == "remove" and games:
            del games[number]
            pad.remove_game(number)
        elif change == "rename":
            names[seat] = f"renamed {step}"
            pad.rename(seat, names[seat])
        elif change == "join" and len(names) < 5:
            names, games = [*names, f"late {step}"], [[*game, None] for game in games]
            pad.seat(Person(names[-1]))
        elif change == "swap" and seat:
            for line in (names, *games):
                line[seat], line[seat - 1] = line[seat - 1], line[seat]
            pad.swap(seat, seat - 1)
        if ScorePad(context).sheet != stored and rng.random() < 0.2:
            ScorePad(context).undo()
            names, games = before
    return names, games


def on_paper(games, rules):
    """Each game's scores, worked out from the rules' own words."""
    for game in games:
        racks = [*filter(None, game)]
        best = min(racks)
        lost = [rack and rack[0] - best[0] * rules.winner_collects for rack in game]
        prize = sum(filter(None, lost)) // racks.count(best)
        own = [
            rack and (prize if rules.winner_collects and rack == best else -loss)
            for rack, loss in zip(game, lost, strict=True)
        ]
        worst = min(score for score in own if score is not None)
        yield [worst if score is None else score for score in own]


@pytest.mark.parametrize("seed", sampled(range(200), every=10))
@pytest.mark.parametrize("rules", RULES)
def test_any_order_ends_as_typing_the_final_facts_afresh_does(tmp_path, rules, seed):
    with closing(Database(tmp_path / "a")) as one, closing(Database(tmp_path / "b")) as other:
        muddled, afresh = context_in(one), context_in(other)
        muddled.settings.rules = afresh.settings.rules = parse_rules(rules)
        names, games = muddle_through(muddled, Random(seed))
        for name in names:
            ScorePad(afresh).seat(Person(name))
        for game in games:
            enter(afresh, None, game, range(len(names)))
        first, second = (
            grid_of(s, s.leaders) for s in (ScorePad(c).sheet for c in (muddled, afresh))
        )
    assert first == second
    scores = [[score.points for score in game] for game in first.games]
    assert scores == [*on_paper(games, parse_rules(rules))]
