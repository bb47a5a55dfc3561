import sys

from morphviz.cli import main

sys.exit(main())
