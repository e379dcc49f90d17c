"""Seeded programs that change shared objects in every way that Python has."""

from random import Random

_HEAD = """
import bisect, heapq, operator, random
from collections import Counter, OrderedDict, defaultdict, deque
from functools import partial

class Node:
    def __init__(self, value):
        self.value, self.next, self.items = value, None, []

nums, heap, bag, rows = [3, 1, 2], [], {1, 2}, [[0], [1, 2]]
table, groups, tally, recent = {0: 0}, defaultdict(list), Counter(), OrderedDict()
queue, last_three, head, total = deque([1]), deque(maxlen=3), Node(0), 0
push = nums.append

def work(n, a, node):
    global total, head, bag, table
    x, mine = n, [n]
"""
_TAIL = """
    return x % 7

print(work(2, nums, head), work(1, rows[0], Node(1)))
print(nums, heap, sorted(bag), rows, table, groups, tally, recent, queue, last_three, total)
"""
_STATEMENTS = """
x = V
x += V
total += V
a.append(V)
push(V)
list.append(mine, V)
a.extend([V, V])
a.extend(k for k in range(V))
a += [V]
a *= 1 + (len(a) < 4)
a = a[1:]
a = mine
mine = a
a.insert(V - 3, V)
x = a.pop()
a.pop(V - 3)
a.remove(V)
a.append(a.pop(0))
a.sort(reverse=V > 2)
a.reverse()
mine.clear()
a[V - 3] = V
a[V % 2] += V
a[0], a[-1] = a[-1], a[0]
a[1:3] = [V]
a[::2] = a[::2][::-1]
del a[V - 2]
del a[1:V]
[a.append(k) for k in range(V)]
list(map(a.append, [V]))
partial(heapq.heappush, heap)(V)
operator.setitem(a, 0, V)
for a[0] in range(2): x += 1
a += [V]; a.pop(0)
x = V; mine = [x]; total += V
random.shuffle(a)
bisect.insort(a, V)
heapq.heappush(heap, V)
for k in range(5): heapq.heappush(heap, V * k % 5)
x = heapq.heappop(heap)
heapq.heapreplace(heap, V)
heapq.heappushpop(heap, V)
rows.append(mine)
rows[0] += [V]
rows[-1].append(V)
bag.add(V)
bag.discard(V)
bag.remove(V)
bag.pop()
bag |= {V, 7}
bag -= {V, 1}
bag &= {V, 1, 2}
table |= {V: V}
table.update([(V, V)])
tally.subtract([V])
bag.update([V, V, 9])
bag.symmetric_difference_update({V, 8})
table[V] = V
table[V] += V
table[V, n] = mine
table[True] = V > 2
del table[V]
table.pop(V, None)
table.popitem()
table.setdefault(V, a)
table.update({V: V}, extra=V)
groups[V].append(V)
x = len(groups[V])
tally[V] += 1
tally.update(a)
del tally[V]
recent[V] = V
recent.move_to_end(V)
recent.popitem(last=False)
queue.append(V)
queue.appendleft(V)
x = queue.popleft()
queue.rotate(V)
queue.extendleft(a)
last_three.append(V)
last_three.appendleft(V)
last_three.extend(a)
node.value += V
node.items += [V]
node.items = a
node.next = Node(V)
node = node.next or node
node.next, head = head, node
setattr(node, "mark", V)
del node.mark
pair = (a, V)
del pair
"""
_VALUES = ("n", "x % 5", "1", "3", "len(a) % 5", "int(input())", "(n and work(n - 1, a, node))")


def generated_program(seed):
    random = Random(seed)
    body = []
    for statement in random.sample(_STATEMENTS.strip().split("\n"), 22):
        first, *rest = statement.split("V")
        values = random.choices(_VALUES, (6, 6, 4, 4, 4, 0.7, 1), k=len(rest))
        line = first + "".join(value + text for value, text in zip(values, rest, strict=True))
        body += [
            "try:",
            f"    {line}",
            "except (LookupError, ValueError, NameError, AttributeError, TypeError):",
        ]
        body.append("    x += 1")
    return _HEAD + "\n".join(f"    {line}" for line in body) + _TAIL
