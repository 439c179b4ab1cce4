import threading

from tutor.activity.background import Background


def test_a_cancelled_job_stops_and_its_answer_is_dropped():
    due, answers, started = [], [], threading.Event()
    background = Background(lambda action, _seconds: due.append(action))

    def endless(checkpoint):
        while True:
            started.set()
            checkpoint()

    background.think(endless, answers.append)
    started.wait()
    background.cancel()
    background.think(lambda _checkpoint: "fresh", answers.append)
    background.finish()
    for action in due:
        action()
    background.close()
    assert answers == ["fresh"]
