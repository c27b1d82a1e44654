"""Chances as people say them."""


def one_in(share: float) -> tuple[int, int]:
    """The simplest "2 in 5" that is near a share. Only a share of 0 or 1 gives never or always."""
    if share in (0, 1):
        return int(share), 1
    if share > 0.9:
        _, every = one_in(1 - share)
        return every - 1, every
    if share < 0.1:
        return 1, int(float(f"{1 / share:.2g}"))
    ratios = [(round(share * every), every) for every in (2, 3, 4, 5, 6, 7, 8, 9, 10)]
    return min(ratios, key=lambda ratio: abs(ratio[0] / ratio[1] - share) + ratio[1] / 400)
