"""What the demo, the benchmarks and the tests share. It imports none of them.

The modules beside this file, but for `clock` and `core`, need only the standard library, so that
the sidecar's environment can use them too.
"""
