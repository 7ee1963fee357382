from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

from solver.core.caching import cached_property


@dataclass(frozen=True)
class Meeting:
    barrier: Barrier

    @cached_property
    def place(self):
        return self.barrier.wait(5)


def test_two_instances_work_out_their_values_at_once_and_keep_them():
    barrier = Barrier(2)
    meetings = [Meeting(barrier), Meeting(barrier)]
    with ThreadPoolExecutor(2) as threads:
        places = list(threads.map(lambda meeting: meeting.place, meetings))
    assert sorted(places) == [0, 1]
    assert [meeting.place for meeting in meetings] == places
