import threading

from tests.support.windows import HandWorker
from tutor.activity.worker import Jobs, Waiting


def endless(started):
    def work(job):
        while True:
            job.report(3, 10)
            started.set()

    return work


def test_an_owner_cancels_its_own_jobs_and_nobody_elses():
    worker, answers, started = HandWorker(), [], threading.Event()
    mine, theirs = Jobs(worker), Jobs(worker)
    mine.think(endless(started), answers.append)
    mine.wait(1, lambda: answers.append("my pause"))
    theirs.think(lambda _job: "theirs", answers.append)
    started.wait()
    mine.cancel()
    worker.settle()
    assert answers == ["theirs"] and not worker.unfinished


def test_a_job_is_told_of_after_a_third_of_a_second_and_can_be_stopped():
    worker, told, started = HandWorker(), [], threading.Event()
    jobs = Jobs(worker)
    jobs.think(endless(started), told.append, Waiting("…", on_stop=lambda: told.append("stopped")))
    started.wait()
    assert jobs.slow is None and [seconds for seconds, _action in worker.due] == [1 / 3]
    worker.tick()
    assert jobs.slow.progress == (3, 10)
    jobs.stop()
    worker.settle()
    assert (told, jobs.slow) == (["stopped"], None)


def test_asking_twice_gives_one_answer():
    worker, answers = HandWorker(), []
    jobs = Jobs(worker)
    for answer in ("first", "second"):
        jobs.think(lambda _job, answer=answer: answer, answers.append, Waiting("…"))
    worker.settle()
    assert answers == ["second"]
