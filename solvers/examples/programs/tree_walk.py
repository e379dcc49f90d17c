from dataclasses import dataclass


@dataclass
class Node:
    value: int
    left: "Node | None" = None
    right: "Node | None" = None


def walk(node):
    if node is None:
        return
    walk(node.left)
    print(node.value)
    walk(node.right)


low = Node(2, Node(1), Node(3))
root = Node(4, low, Node(5))
walk(root)
