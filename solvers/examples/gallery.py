"""The gallery: its examples by idea, in the order that they are best met."""

from solvers.examples.example import Example, Idea, Question
from solvers.i18n import translatable

_FIRST_CALLS = (
    Example(
        "one-call",
        translatable("One call"),
        translatable("One function waits while another works, then goes on with its answer."),
        Question(translatable("What does cube(3) return?"), "value", call=1),
    ),
    Example(
        "countdown",
        translatable("Count down"),
        translatable("Each call prints before it calls, so the numbers come on the way down."),
        Question(translatable("What is printed after 3?"), "next-output", call=2),
    ),
    Example(
        "count-up",
        translatable("Count up"),
        translatable("Each call prints after it calls, so the numbers come on the way back."),
        Question(translatable("What is printed first?"), "next-output", call=1),
    ),
    Example(
        "even-odd",
        translatable("Even or odd"),
        translatable("Two functions call each other in turn. This is mutual recursion."),
        Question(translatable("What does is_even(3) return?"), "value", call=3),
    ),
)

_VALUES = (
    Example(
        "factorial",
        translatable("Factorial"),
        translatable("Each multiplication waits until the smaller call returns."),
        Question(translatable("What does factorial(3) return?"), "value", call=2),
    ),
    Example(
        "sum-digits",
        translatable("Sum of digits"),
        translatable("Each call keeps the last digit and passes on the rest."),
        Question(translatable("What does sum_digits(273) return?"), "value", call=2),
    ),
    Example(
        "gcd",
        translatable("Greatest common divisor"),
        translatable("When one number has shrunk to 0, the other is the answer."),
        Question(translatable("What does gcd(30, 18) return?"), "value", call=2),
    ),
    Example(
        "palindrome",
        translatable("Palindrome"),
        translatable("The two ends step inwards until they meet."),
        Question(translatable("What does the second call return?"), "value", call=2),
    ),
)

_BRANCHING = (
    Example(
        "fibonacci",
        translatable("Fibonacci"),
        translatable("The same calls are made again and again. Find them in the tree."),
        Question(translatable("How many calls does fib(5) take?"), "call-count", call=1),
    ),
    Example(
        "fibonacci-memo",
        translatable("Fibonacci with a memo"),
        translatable("Each answer is stored, so a repeated call needs no calls of its own."),
        Question(translatable("How many calls does fib(5) take now?"), "call-count", call=1),
    ),
    Example(
        "hanoi",
        translatable("Towers of Hanoi"),
        translatable("To move a tower, first move the smaller tower out of the way."),
        Question(translatable("Which move is printed first?"), "next-output", call=2),
    ),
    Example(
        "sierpinski",
        translatable("Sierpinski triangle"),
        translatable("Each triangle is three triangles of half the size: a fractal."),
        Question(translatable("How many calls draw it?"), "call-count", call=1),
    ),
)

_DIVIDING = (
    Example(
        "fast-power",
        translatable("Fast power"),
        translatable("Each call halves the exponent, so a few calls are enough."),
        Question(translatable("What does power(2, 5) return?"), "value", call=2),
    ),
    Example(
        "binary-search",
        translatable("Binary search"),
        translatable("Each call looks at the middle, and drops half of the range."),
        Question(translatable("What does search(23, 5, 8) return?"), "value", call=2),
    ),
    Example(
        "merge-sort",
        translatable("Merge sort"),
        translatable("The halves are sorted first, and merged on the way back."),
        Question(translatable("What does sorting the left half leave?"), "array", call=2),
    ),
    Example(
        "quicksort",
        translatable("Quicksort"),
        translatable("The pivot goes to its final place before either side is sorted."),
        Question(translatable("What does the first partition leave?"), "array", call=2),
    ),
)

_NODES = (
    Example(
        "sum-list",
        translatable("Sum of a list"),
        translatable("A list is one node and a shorter list. Each call adds its own node."),
        Question(translatable("What does total(Node(7)) return?"), "value", call=2),
    ),
    Example(
        "reverse-list",
        translatable("Reverse a list"),
        translatable("The arrows turn round on the way back, from the last to the first."),
        Question(translatable("What does reverse(Node(2)) return?"), "value", call=2),
    ),
    Example(
        "tree-walk",
        translatable("Walk a tree"),
        translatable("A node is printed after its left side and before its right."),
        Question(translatable("Which node is printed first?"), "next-output", call=1),
    ),
    Example(
        "tree-height",
        translatable("Height of a tree"),
        translatable("Each node asks both sides, and adds one to the taller."),
        Question(translatable("What is the height of C?"), "value", call=5),
    ),
)

_SEARCHES = (
    Example(
        "subsets",
        translatable("Subsets"),
        translatable("Each item is first taken, and then left out."),
        Question(translatable("Which subset is printed third?"), "next-output", call=6),
    ),
    Example(
        "permutations",
        translatable("Permutations"),
        translatable("Each letter is chosen, explored, and put back for the next try."),
        Question(translatable("Which order comes after acb?"), "next-output", call=7),
    ),
    Example(
        "sudoku",
        translatable("Sudoku"),
        translatable("A digit that leads nowhere is erased, and the next is tried."),
        Question(translatable("What does solve(0, 1) return at first?"), "value", call=3),
    ),
    Example(
        "islands",
        translatable("Count islands"),
        translatable("One call spreads over a whole island, so none is counted twice."),
        Question(translatable("How many calls does the first island take?"), "call-count", call=1),
    ),
)

IDEAS = (
    Idea(translatable("First calls"), _FIRST_CALLS),
    Idea(translatable("A value comes back"), _VALUES),
    Idea(translatable("More than one call"), _BRANCHING),
    Idea(translatable("Divide and conquer"), _DIVIDING),
    Idea(translatable("Lists and trees"), _NODES),
    Idea(translatable("Search and backtrack"), _SEARCHES),
)
