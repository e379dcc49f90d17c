import turtle


def triangle(size):
    if size == 1:
        turtle.begin_fill()
        for _ in range(3):
            turtle.forward(30)
            turtle.left(120)
        turtle.end_fill()
        return
    for _ in range(3):
        triangle(size // 2)
        turtle.forward(30 * size)
        turtle.left(120)


turtle.color("teal")
triangle(8)
