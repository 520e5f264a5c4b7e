"""A sidecar for the tests of other roles, which count its workers and its requests to the hub."""

from functools import partial

from devkit import sidecar

running_sidecar = partial(sidecar.running_sidecar, parser="none")
