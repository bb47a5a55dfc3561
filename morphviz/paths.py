"""Where the app and its data lie: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLE = _PACKAGE / "bundle"

ROOT = _BUNDLE if (_BUNDLE / "app.py").exists() else _PACKAGE.parent
DATA = ROOT / "data"
