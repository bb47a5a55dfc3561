"""Sets up `.venv` if need be, then runs `morphviz ARGS`; `python run.py test` runs the tests.

Any Python must be able to read this file, to be told that it is too old.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("morphviz needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". See python.org.")

    from morphviz.launcher import main

    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
