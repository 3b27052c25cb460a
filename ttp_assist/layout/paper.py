"""Rows set on one long sheet, or on pages of paper."""

from collections.abc import Iterable, Iterator

from ttp_assist.board import Board
from ttp_assist.errors import TooLarge
from ttp_assist.layout.card import GAP, TEXT_SIZE, banner, notice_banner
from ttp_assist.layout.notes import credit_line, is_unchecked, particulars
from ttp_assist.layout.options import PAPERS, ExportOptions
from ttp_assist.layout.scene import SOFT_INK, TINT, WHITE, Block, Box, scaled, stack
from ttp_assist.layout.text import paragraph
from ttp_assist.unchecked import UNCHECKED

MARGIN = 40
TALLEST_SHEET = 16_000
_SHEET_MARGIN = 18
_LARGE_PRINT = 1.35  # 19 pt
_FOLIO = 20
_MOST_SHRUNK = 0.86  # 14 pt stays above 12 pt


def _zoom(options: ExportOptions) -> float:
    return _LARGE_PRINT if options.large_print else 1


def row_width(options: ExportOptions) -> float:
    """Large print lays out a narrower page, and enlarges it."""
    return (PAPERS[options.paper][0] - 2 * MARGIN) / _zoom(options)


def _header(board: Board, options: ExportOptions, width: float) -> Block:
    title = paragraph(options.title, width, 32, bold=True)
    details = paragraph("  ·  ".join(particulars(options)), width, TEXT_SIZE)
    warning = banner(UNCHECKED, width) if is_unchecked(board, options) else Block(0)
    return stack([stack([title, details], 2), warning], GAP)


def _credits(board: Board, width: float) -> Block:
    return paragraph(credit_line(board), width, 11, colour=SOFT_INK)


def on_one_sheet(board: Board, rows: Iterable[Block], options: ExportOptions) -> Block:
    """It is no wider than its content."""
    body, height = [], 0.0
    for row in rows:
        body.append(row)
        height += (row.height + GAP) * _zoom(options)
        if height > TALLEST_SHEET:
            raise TooLarge("This board is too long for one picture: save it as PDF or HTML.")
    width = max((row.width for row in body), default=row_width(options))
    notice = notice_banner(board.notice, max(width, 400)) if board.notice else Block(0)
    width = max(width, notice.width)
    parts = [_header(board, options, width), notice, *body, _credits(board, width)]
    content = scaled(stack(parts, GAP), _zoom(options))
    size = content.width + 2 * _SHEET_MARGIN, content.height + 2 * _SHEET_MARGIN
    background = Box(*size, WHITE if options.black_and_white else TINT)
    return Block(*size).put(background).put(content, _SHEET_MARGIN, _SHEET_MARGIN)


def _kept_together(rows: Iterable[Block], room: float) -> Iterator[Block]:
    """Joins a heading to what follows, and shrinks a row that is taller than a page."""
    held = Block(0)
    for row in rows:
        if held.height + GAP + row.height > room and held.height > room / 3:
            yield held
            held = Block(0)
        held = stack([held, row], GAP)
        if held.height > room:
            held = scaled(held, room / held.height)
        if not row.keep_with_next:
            yield held
            held = Block(0)
    if held.height:
        yield held


def _at_most(block: Block, height: float) -> Block:
    return scaled(block, height / block.height) if block.height > height else block


def _on_one_page_if_nearly(rows: list[Block], room: float) -> list[Block]:
    """A routine on a wall must not lose its last step to a second sheet."""
    whole = stack(rows, GAP)
    return [_at_most(whole, room)] if room < whole.height <= room / _MOST_SHRUNK else rows


def on_pages(board: Board, rows: Iterable[Block], options: ExportOptions) -> Iterator[Block]:
    """Each page has the header, since pages get parted; long credits go once, at the end."""
    paper_width, paper_height = PAPERS[options.paper]
    width, zoom = row_width(options), _zoom(options)
    height = (paper_height - 2 * MARGIN - _FOLIO) / zoom
    header = _at_most(_header(board, options, width), height / 3)
    credits = _credits(board, width)
    body = [notice_banner(board.notice, width)] if board.notice else []
    body += rows
    if credits.height > height / 12:
        body.append(credits)
        credits = Block(0)
    room = height - header.height - credits.height - 2 * GAP
    if not (options.large_print or options.cut_out):
        body = _on_one_page_if_nearly(body, room)
    filled: list[list[Block]] = [[]]
    for row in _kept_together(body, room):
        if filled[-1] and sum(r.height + GAP for r in filled[-1]) + row.height > room:
            filled.append([])
        filled[-1].append(row)
    for number, content in enumerate(filled, 1):
        page = Block(paper_width, paper_height)
        page.put(stack([header, *content], GAP), MARGIN, MARGIN, zoom)
        page.put(credits, MARGIN, MARGIN + (height - credits.height) * zoom, zoom)
        if len(filled) > 1:
            folio = paragraph(f"Page {number} of {len(filled)}", 200, 12, colour=SOFT_INK)
            page.put(folio, paper_width - MARGIN - folio.width, paper_height - MARGIN - 14)
        yield page
