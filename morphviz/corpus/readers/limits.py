"""How large a file may be. Each check comes before the work that it guards."""

from morphviz.errors import InputError

MOST_BYTES = 200 * 2**20
MOST_ROWS = 2_000_000
MOST_COLUMNS = 16_384  # as in Excel
MOST_CELLS = 50_000_000  # rows times columns, the empty ones included


def check_bytes(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"{name} holds more than {MOST_BYTES >> 20} MB (unpacked), the most that morphviz reads.")


def check_rows(name: str, rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(f"{name} has more than {MOST_ROWS:,} rows, the most that morphviz reads.")


def check_cells(name: str, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise InputError(f"{name} has more than {MOST_COLUMNS:,} columns, the most that morphviz reads.")
    if rows * columns > MOST_CELLS:
        raise InputError(
            f"{name} spans {rows:,} rows and {columns:,} columns, and morphviz reads {MOST_CELLS:,} cells at most. "
            "Delete any stray cells far from the table."
        )


def check_lines(name: str, content: bytes) -> None:
    """Counts rows without decoding them. Blank lines, comments and a header are none, up to as many again."""
    end = b"\n" if b"\n" in content else b"\r"
    lines = content.count(end)
    check_rows(name, lines // 2)
    if lines > MOST_ROWS:
        check_rows(name, lines - 1 - sum(content.count(end + start) for start in (end, b"\r\n", b"#")))
