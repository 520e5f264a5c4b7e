"""Python imports this at start-up when its folder is on PYTHONPATH. It acts in workers only."""

import sys

if "ovassist.runtime.worker" in sys.orig_argv:
    import faulty_machine

    faulty_machine.install()
