from dataclasses import dataclass


@dataclass
class Node:
    value: str
    left: "Node | None" = None
    right: "Node | None" = None


def height(node):
    if node is None:
        return 0
    left = height(node.left)
    right = height(node.right)
    if left > right:
        return left + 1
    return right + 1


c = Node("C", Node("D"), Node("E"))
root = Node("A", Node("B"), c)
print(height(root))
