import signal


def pytest_configure():
    """A shell starts its background jobs with SIGINT ignored, and the tests of Ctrl-C would then never end."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
