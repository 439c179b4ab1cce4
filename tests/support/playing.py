"""A learner made of touches: builds a table, answers a step, plays a game."""

from tutor.activity.board.joining import joined
from tutor.activity.board.pieces import pick, pieces_in
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.short_game import ShortGame
from tutor.course.steps.sorting import Sorting
from tutor.moves.telling import moves_of
from tutor.rules.game import NoPlay
from tutor.rules.melds import Kind, kinds
from tutor.rules.notation import parse_table, parse_tiles
from tutor.rules.tiles import contains
from tutor.rules.turn import rows_not_in
from tutor.solver.best import best_play
from tutor.solver.task import carry_on
from tutor.text.names import listed
from tutor.text.prose import plain
from tutor.ui.view.slots import Palette

KIND_LABELS = {Kind.GROUP: "Tercia", Kind.RUN: "Corrida", None: "No vale"}


def make_play(driver, position, after):
    if not position.opened:
        opening = moves_of(position, after)[0]
        for meld in opening.made:
            driver.tap_pieces(pick(meld, driver.layout.scene.rack.pieces))
            driver.tap(driver.new_row)
    finished = set()
    for meld in sorted(after, key=lambda meld: bool(rows_not_in((meld,), position.table))):
        if driver.screen.board.hand:  # a simple goal may be met on the way
            finished.add(_build(driver, meld, finished))


def _build(driver, meld, finished):
    """Gathers the meld's tiles in one row, one drag each, and returns that row's id."""

    def open_rows():
        return [row for row in driver.layout.scene.rows if row.id not in finished]

    def supply():
        return pieces_in(open_rows()) + driver.layout.scene.rack.pieces

    partial = [row for row in open_rows() if contains(meld, row.tiles)]
    if partial:
        anchor = max(partial, key=lambda row: len(row.pieces)).pieces[0]
    else:
        (anchor,) = pick(meld[:1], supply())
        driver.carry(anchor)
    for _drag in range(40):
        row = next(row for row in open_rows() if anchor in row.pieces)
        if not contains(meld, row.tiles):  # the table took a drop to mean another row
            driver.carry(anchor)
            continue
        wanted = pick(meld, row.pieces + tuple(p for p in supply() if p not in row.pieces))
        missing = [piece for piece in wanted if piece not in row.pieces]
        if not missing or not driver.screen.board.hand:
            return row.id
        # Not yet a tile that would make two melds of the row.
        piece = min(missing, key=lambda piece: len(joined(row.pieces, (piece,), 0, True)))
        driver.carry(piece, *_beside(piece, row, meld))
    raise AssertionError(f"{meld} could not be gathered on {driver.table}")


def _beside(piece, row, meld):
    """The row's end; but a joker goes where the meld has it."""
    before = meld[: meld.index(piece.tile)] if piece.tile.is_joker else meld
    after = [each for each in row.pieces if each.tile not in before]
    return (after[0], 0.1) if after else (row.pieces[-1], 0.9)


def answer_rightly(driver):
    step = driver.activity.attempt.step
    if isinstance(step, Demonstration):
        driver.press("Ver jugada")
        while "Ver lo que sigue" in driver.buttons:
            driver.press("Ver lo que sigue")
    elif isinstance(step, Puzzle) and step.goal.draw:
        driver.press("Tomar una")
    elif isinstance(step, Puzzle):
        make_play(driver, step.position, step.solution())
        if "Siguiente" not in driver.buttons:
            driver.press("Terminar turno")
    elif isinstance(step, ShortGame):
        win_short_game(driver)
    elif isinstance(step, Choice) and step.is_among_rows:
        driver.press(plain(listed(next(filter(step.is_the_answer, step.table)))))
    elif isinstance(step, Choice):
        driver.tap_pieces(pick(step.answer, choices(driver)))
    elif isinstance(step, Sorting):
        for row in step.table:
            driver.press(KIND_LABELS[min(kinds(row), key=str, default=None)])
    elif isinstance(step, Question):
        driver.press(_option_names(step, True)[0])
    elif isinstance(step, Count):
        enter_number(driver, step.answer)


def win_short_game(driver):
    attempt = driver.activity.attempt
    while not attempt.game.outcome:
        game = attempt.game
        turn = attempt.step.won_game(game).turns[len(game.turns)]
        if isinstance(turn, NoPlay):
            driver.press("Tomar una" if game.pool else "Pasar")
        else:
            make_play(driver, game.view(0).position, turn)
            driver.press("Terminar turno")
        driver.wait_until(lambda: attempt.desk.is_in_turn or attempt.game.outcome)


def follow_the_finger(driver):
    """Does what it shows, by where it is drawn."""
    driver.wait_until(lambda: driver.screen.fingertip.is_on_show)
    stops, carried, _delay = driver.screen.fingertip.mime
    if carried:
        driver.drag(stops[0].center, stops[1].center)
    else:
        driver.tap(stops[0].center)


def is_cheered(driver):
    return "✓ ¡" in driver.text


def answer_wrongly(driver):
    step = driver.activity.attempt.step
    if isinstance(step, Puzzle | ShortGame):
        driver.drag(driver.at(driver.layout.scene.rack.pieces[0]), driver.new_row)
        if "✗" not in driver.text:
            driver.press("Terminar turno")
    elif isinstance(step, Choice) and step.is_among_rows:
        driver.press(plain(listed(next(r for r in step.table if not step.is_the_answer(r)))))
    elif isinstance(step, Choice):
        wrong = [piece for piece in choices(driver) if piece.tile not in step.answer][:1]
        driver.tap_pieces(wrong)
    elif isinstance(step, Sorting):
        driver.press("No vale" if kinds(step.table[0]) else "Corrida")
    elif isinstance(step, Question):
        driver.press(_option_names(step, False)[0])
    else:
        enter_number(driver, step.answer + 1)


def take_answer_back(driver):
    while "Deshacer" in driver.buttons:
        driver.press("Deshacer")


def choices(driver):
    scene = driver.layout.scene
    return (
        scene.rack.pieces
        if driver.activity.attempt.step.is_from_the_rack
        else pieces_in(scene.rows)
    )


def enter_number(driver, number):
    for digit in str(number):
        driver.press(digit)
    driver.press("Revisar")


def _option_names(step, is_right):
    return [plain(option.text) for option in step.options if option.is_right == is_right]


def finish_lesson(driver):
    for _step in driver.activity.lesson.steps[driver.activity.index :]:
        answer_rightly(driver)
        go_on(driver)


def go_on(driver):
    """To the next step, past any celebration."""
    driver.press("Siguiente")
    if driver.screen_name == "celebration":
        driver.press("Continuar")


def start_game(driver, by="Empezar"):
    """From the form, or from "Jugar", to the learner's first turn."""
    driver.press(by)
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    driver.press("Repartir")
    await_turn(driver)


def await_turn(driver):
    loop = driver.activity.loop
    driver.wait_until(
        lambda: (
            loop.desk.is_in_turn or loop.is_over or loop.awaits_another_person or loop.is_covered
        )
    )


def play_turn(driver, bot=None):
    """As that bot would; with none, the most tiles."""
    loop = driver.activity.loop
    position, turns = loop.game.view(loop.seat).position, len(loop.game.turns)
    if bot:
        after = bot.choose(loop.game.view(loop.seat), carry_on)
    else:
        after = (play := best_play(position)) and play.table
    if after:
        make_play(driver, position, after)
        driver.press("Terminar turno")
    else:
        driver.press("Tomar una" if loop.game.pool else "Pasar")
    assert len(loop.game.turns) > turns, driver.text
    await_turn(driver)


def play_to_the_end(driver):
    while not driver.activity.loop.is_over:
        play_turn(driver)


def ask_for_hint(driver):
    driver.press("Pista")
    driver.wait(0)


def enter_position(driver, table="", rack=""):
    """Tile by tile, with the palette."""
    for row in parse_table(table):
        if "Otro juego" in driver.buttons:
            driver.press("Otro juego")
        tap_in_palette(driver, row)
    if rack and "Base" in driver.buttons:
        driver.press("Base")
    tap_in_palette(driver, parse_tiles(rack))


def in_palette(driver, tile):
    ((palette, rect, _around),) = driver.placed(Palette)
    return palette.cell(rect, tile).center


def tap_in_palette(driver, tiles):
    for tile in tiles:
        if tile.is_joker:
            driver.press("★ Comodín")
        else:
            driver.tap(in_palette(driver, tile))
