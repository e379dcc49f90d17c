from dataclasses import dataclass


@dataclass
class Node:
    value: int
    next: "Node | None" = None


def total(node):
    if node is None:
        return 0
    return node.value + total(node.next)


head = Node(4, Node(7, Node(2)))
print(total(head))
