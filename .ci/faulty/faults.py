"""Each of these is undefined in C for some argument."""


def add(left, right):
    return left + right


def direction_bit(direction):
    return 1 << direction % 8


def truncate(value):
    return int(value)


def item(values, index):
    return values[index]
