from kit.page.shapes import Paint, Picture, Rect, solid


def draw(size, words_reach):
    return Picture(*size, [Rect(0, 0, *size, solid(Paint("#f1e9f8")), 3)])
