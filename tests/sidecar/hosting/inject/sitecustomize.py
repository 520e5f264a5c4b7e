"""Python imports this at start-up when its folder is on PYTHONPATH. It acts in workers only."""

import sys

if "ovassist.workers.main" in sys.orig_argv:
    import faulty_machine

    faulty_machine.install()
