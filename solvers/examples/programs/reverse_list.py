from dataclasses import dataclass


@dataclass
class Node:
    value: int
    next: "Node | None" = None


def reverse(node):
    if node.next is None:
        return node
    last = reverse(node.next)
    node.next.next = node
    node.next = None
    return last


head = Node(1, Node(2, Node(3, Node(4))))
head = reverse(head)
print("First:", head.value)
