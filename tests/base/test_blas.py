from threadpoolctl import threadpool_limits

from rocheck.base.blas import _libraries, one_blas_thread


def thread_counts():
    return {library["num_threads"] for library in _libraries().info()}


def test_overlapping_limits_leave_the_setting_as_it_was():
    first, second = one_blas_thread(), one_blas_thread()
    with threadpool_limits(2):
        before = thread_counts()
        first.__enter__()
        second.__enter__()
        assert thread_counts() <= {1}
        first.__exit__(None, None, None)
        second.__exit__(None, None, None)
        assert thread_counts() == before
