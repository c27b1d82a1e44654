"""Finds room for pictures among the things that must stay clear."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.page.shapes import Area, Picture, Shape, Size

SHRINKS = (1, 0.85, 0.7, 0.55, 0.42, 0.34)
STEP = 2.0  # Between the places that are tried.


@dataclass
class Arrangement:
    """Puts each picture where there is room for it, or leaves it out."""

    size: Size
    taken: list[Area]
    scale: float = 1
    shapes: list[Shape] = field(default_factory=list)

    def stand(self, picture: Picture, across: float, foot: float, shrinks: Sequence[float] = SHRINKS) -> None:
        """Puts a picture as large as it can be, and as near as it can be to this share of the way across."""
        places = [n * STEP for n in range(1, int(self.size.width / STEP))]
        places.sort(key=lambda x: abs(x - across * self.size.width))
        for shrink in shrinks:
            if any(self.put(picture, x, foot, shrink) for x in places):
                return

    def put(self, picture: Picture, x: float, foot: float, shrink: float = 1) -> bool:
        place = picture.standing(x, foot, self.scale * shrink)
        area = Area(place.x, place.y, picture.width * place.scale, picture.height * place.scale)
        is_inside = min(area.x, area.y, self.size.width - area.right) >= 0.5 and foot <= self.size.height
        if not is_inside or any(map(area.meets, self.taken)):
            return False
        self.taken.append(area)
        self.shapes.append(place)
        return True
