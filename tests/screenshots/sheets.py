"""Many pictures on one sheet, to be looked over at once, or in one animation."""

from io import BytesIO

from PIL import Image, ImageDraw

from bot.ui.art.deck import FACES, SIZE, draw_face

_BACKGROUND = "#1e1f22"
_SHEET = (2000, 1500)
_GAP = 10
_CAPTION = 24
_EMOJI = 22
_FACES_A_ROW = 13
_FRAME_MILLISECONDS = 2000


def contact_sheets(paths):
    """The pictures, all of one width, run down columns under their names."""
    columns, room = [], 0
    for path in paths:
        picture = Image.open(path)
        if room < picture.height + _CAPTION:
            columns.append([])
            room = _SHEET[1]
        columns[-1].append((path.stem, picture))
        room -= picture.height + _CAPTION
    across = _SHEET[0] // (picture.width + _GAP)
    return [_sheet(columns[at : at + across], picture.width + _GAP) for at in range(0, len(columns), across)]


def _sheet(columns, step):
    height = max(sum(picture.height + _CAPTION for _, picture in column) for column in columns)
    sheet = Image.new("RGB", (step * len(columns), height), _BACKGROUND)
    for index, column in enumerate(columns):
        top = 0
        for name, picture in column:
            ImageDraw.Draw(sheet).text((index * step + 4, top + 3), name, "#ffd650", font_size=16)
            sheet.paste(picture, (index * step, top + _CAPTION))
            top += picture.height + _CAPTION
    return sheet


def animation(frames, path):
    """Save a GIF at half size. Each frame is a row of pictures, all of one width."""
    first = frames[0][0]
    size = (first.width * len(frames[0]), max(picture.height for row in frames for picture in row))
    drawn = []
    for row in frames:
        frame = Image.new("RGB", size, first.getpixel((0, first.height - 1)))
        for column, picture in enumerate(row):
            frame.paste(picture, (column * first.width, 0))
        drawn.append(frame.reduce(2).quantize())
    drawn[0].save(path, save_all=True, append_images=drawn[1:], duration=_FRAME_MILLISECONDS, loop=0)


def deck():
    """Every face, with a copy at the size of an emoji in text."""
    across, down = SIZE + _EMOJI, SIZE + _GAP
    sheet = Image.new("RGB", (across * _FACES_A_ROW, down * -(-len(FACES) // _FACES_A_ROW)), _BACKGROUND)
    for index, face in enumerate(FACES):
        row, column = divmod(index, _FACES_A_ROW)
        large = Image.open(BytesIO(draw_face(face))).convert("RGBA")
        small = large.resize((_EMOJI, _EMOJI), Image.Resampling.LANCZOS)
        sheet.paste(large, (column * across, row * down), large)
        sheet.paste(small, (column * across + SIZE - _GAP, row * down), small)
    return sheet
