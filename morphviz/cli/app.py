"""Open the app in a browser."""

import argparse
import os
import socket
import subprocess
import sys

from morphviz.errors import InputError
from morphviz.paths import ROOT

LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default=LOOPBACK, metavar="H", help=f"the address to listen on ({LOOPBACK})")
    parser.add_argument("--port", type=int, metavar="N", help="(the first free one from 8501)")
    parser.add_argument("--no-browser", action="store_true", help="only start the server")


def run(options: argparse.Namespace) -> None:
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        socket.create_server((options.host, options.port or 0), family=family).close()
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {options.host}, port {options.port or 'any'}: {error}") from error

    flags = {
        "server.address": options.host,
        "server.port": options.port,
        "server.headless": options.no_browser,
        # Without this, Streamlit asks a web service for the machine's public address.
        "browser.serverAddress": socket.gethostname() if options.host in ("0.0.0.0", "::") else options.host,
    }
    # Streamlit reads its other settings from .streamlit/config.toml beside app.py.
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py")]
    command += [f"--{name}={value}" for name, value in flags.items() if value is not None]
    if os.name == "nt":  # which has no true exec
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)
