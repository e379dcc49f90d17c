from collections import namedtuple
from dataclasses import dataclass, field
from functools import cached_property

Point = namedtuple("Point", "x y")


class Node:
    def __init__(self, value):
        self.value = value
        self.left = self.right = None
        self.__visits = 0

    def insert(self, value):
        self.__visits += 1
        side = "left" if value < self.value else "right"
        if child := getattr(self, side):
            child.insert(value)
        else:
            setattr(self, side, Node(value))

    @cached_property
    def size(self):
        return 1 + sum(child.size for child in (self.left, self.right) if child)


class Link:
    __slots__ = ("item", "next")

    def __init__(self, item, following):
        self.item = item
        self.next = following


@dataclass
class Folder:
    name: str
    children: list = field(default_factory=list)


class Stack(list):
    def push(self, item):
        super().append(item)


def mirror(node):
    if node:
        node.left, node.right = mirror(node.right), mirror(node.left)
    return node


def reverse(head):
    if not head.next:
        return head
    last = reverse(head.next)
    head.next.next = head
    head.next = None
    return last


def grow(folder, depth):
    for name in "ab"[:depth]:
        folder.children.append(grow(Folder(name + input()), depth - 1))
    return folder


root = Node(4)
for each in (2, 6, 1, 3):
    root.insert(each)
print(mirror(root).size)
vars(root).update(colour="red")
root.__dict__["depth"] = 3
del root.colour
links = reverse(Link(Point(1, 2), Link((3, 4), Link(([5], 6), None))))
stack = Stack()
stack.push(grow(Folder("top"), 2))
stack.push(links)
links.next.next.next = links
print(stack[0])
