"""Makes the README's pictures from kitgen's real output.

python scripts/make_gallery.py [FOLDER]
"""

import sys
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps

import kitgen

GALLERY = Path(__file__).resolve().parent.parent / "docs" / "gallery"
# The middle row of a sheet of cards, with its cut marks: points to trim from the left, foot, right and top.
MIDDLE_ROW = (28, 262, 28, 262)


def picture(
    path: str, page: int = 0, scale: float = 1.2, crop: tuple[int, int, int, int] = (0, 0, 0, 0)
) -> Image.Image:
    image: Image.Image = pdfium.PdfDocument(path)[page].render(scale=scale, crop=crop).to_pil()
    return image.convert("RGB")


def pictures(work: Path) -> dict[str, Image.Image]:
    def kit(game: str, *teams: str) -> dict[str, str]:
        return {Path(file).stem: file for file in kitgen.kit(game, *teams, output=work / game)["files"]}

    three_roll, split_card = kit("three-roll", "1968-DET", "1968-STL"), kit("split-card", "1975-CIN", "1975-BOS")
    [packet] = kitgen.season("fastball", "1968", teams=["DET"], output=work)["files"]
    pages = {
        "three-roll": picture(three_roll["charts"]),
        "fastball": picture(packet, 40),
        "quick-innings": picture(kit("quick-innings", "1980-PHI", "1980-SDP")["charts"], 1),
        "backyard": picture(kit("backyard")["mat"]),
        "split-card": picture(split_card["cards"]),
    }
    framed = {name: ImageOps.expand(page, 1, "#c8ccd2") for name, page in pages.items()}
    return {"cards": picture(three_roll["cards"], 1, 2.6, MIDDLE_ROW), **framed}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        for name, image in pictures(Path(work)).items():
            image.quantize(128).save(folder / f"{name}.png", optimize=True)
            print(folder / f"{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else GALLERY)
