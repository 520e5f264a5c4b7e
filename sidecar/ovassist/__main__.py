"""`python -m ovassist` is the `ovassist` command."""

import sys

from .cli import main

sys.exit(main())
