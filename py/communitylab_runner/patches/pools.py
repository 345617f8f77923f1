"""Pools of workers for a Python with no threads or processes: each job runs as it is handed in."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import Any

from ..state.variables import copy_variables

Job = Callable[..., Any]


class ThreadPoolExecutor(Executor):
    def __init__(
        self,
        max_workers: int | None = None,
        _: object = None,
        initializer: Job | None = None,
        initargs: Iterable[object] = (),
        **options: object,
    ) -> None:
        if initializer:
            initializer(*initargs)

    def submit(self, job: Job, /, *arguments: Any, **options: Any) -> Future[Any]:
        future = Future[Any]()
        try:
            future.set_result(job(*arguments, **options))
        except Exception as error:
            future.set_exception(error)
        return future


class ProcessPoolExecutor(ThreadPoolExecutor):
    def submit(self, job: Job, /, *arguments: Any, **options: Any) -> Future[Any]:
        # A process works on copies, so a job may change the graph that it is given.
        sent = copy_variables({"job": job, "arguments": arguments, "options": options})
        return super().submit(sent["job"], *sent["arguments"], **sent["options"])


class AsyncResult:
    def __init__(self, job: Job, callback: Job | None = None, error_callback: Job | None = None):
        future = ThreadPoolExecutor().submit(job)
        self.get, self.ready = future.result, future.done
        self._error = future.exception()
        if callback and not self._error:
            callback(future.result())
        if error_callback and self._error:
            error_callback(self._error)

    def successful(self) -> bool:
        return not self._error

    def wait(self, timeout: float | None = None) -> None:
        pass


class Pool(ProcessPoolExecutor):
    """`multiprocessing.Pool`."""

    def __init__(self, processes: int | None = None, *arguments: Any, **options: Any) -> None:
        super().__init__(processes, None, *arguments[:2], **options)

    def apply(self, func: Job, args: Iterable[object] = (), kwds: Any = ()) -> Any:
        return self.submit(func, *args, **dict(kwds)).result()

    def imap(self, func: Job, iterable: Iterable[object], chunksize: int = 1) -> Iterator[Any]:
        return (self.apply(func, [item]) for item in iterable)

    def map(self, func: Job, iterable: Iterable[object], chunksize: int = 1) -> list[Any]:  # type: ignore[override]
        return list(self.imap(func, iterable))

    def starmap(self, func: Job, iterable: Iterable[Any], chunksize: int = 1) -> list[Any]:
        return [self.apply(func, arguments) for arguments in iterable]

    def apply_async(
        self, func: Job, args: Any = (), kwds: Any = (), *more: Job, **callbacks: Job
    ) -> AsyncResult:
        return AsyncResult(lambda: self.apply(func, args, kwds), *more, **callbacks)

    def map_async(self, func: Job, iterable: Any, chunksize: int = 1, **calls: Job) -> AsyncResult:
        return AsyncResult(lambda: self.map(func, iterable), **calls)

    imap_unordered = imap
    close = join = terminate = Executor.shutdown
