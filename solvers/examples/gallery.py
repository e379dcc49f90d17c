"""The gallery: its examples by idea, in the order that they are best met."""

from solvers.examples.example import Example, Idea
from solvers.i18n import translatable

IDEAS = (
    Idea(
        translatable("First calls"),
        (
            Example(
                "one-call",
                translatable("One call"),
                translatable("cube waits while square works, then goes on with its answer."),
            ),
            Example(
                "countdown",
                translatable("Count down"),
                translatable(
                    "Each call prints before it calls, so the numbers come on the way down."
                ),
            ),
            Example(
                "count-up",
                translatable("Count up"),
                translatable(
                    "Each call prints after it calls, so the numbers come on the way back."
                ),
            ),
        ),
    ),
    Idea(
        translatable("A value comes back"),
        (
            Example(
                "factorial",
                translatable("Factorial"),
                translatable("Each multiplication waits until the call below it returns."),
            ),
            Example(
                "sum-digits",
                translatable("Sum of digits"),
                translatable("Each call keeps the last digit and passes on the rest."),
            ),
            Example(
                "gcd",
                translatable("Greatest common divisor"),
                translatable("The numbers shrink, and the answer comes back unchanged."),
            ),
            Example(
                "palindrome",
                translatable("Palindrome"),
                translatable("The two ends step inwards until they meet."),
            ),
            Example(
                "even-odd",
                translatable("Even or odd"),
                translatable("Two functions call each other in turn. This is mutual recursion."),
            ),
        ),
    ),
    Idea(
        translatable("More than one call"),
        (
            Example(
                "fibonacci",
                translatable("Fibonacci"),
                translatable("The same calls are made again and again. Find them in the tree."),
            ),
            Example(
                "fibonacci-memo",
                translatable("Fibonacci with a memo"),
                translatable("An answer is stored once, and a whole branch of the tree is gone."),
            ),
            Example(
                "hanoi",
                translatable("Towers of Hanoi"),
                translatable("To move a tower, first move the smaller tower out of the way."),
            ),
            Example(
                "sierpinski",
                translatable("Sierpinski triangle"),
                translatable("Each triangle is three triangles of half the size: a fractal."),
            ),
        ),
    ),
    Idea(
        translatable("Divide and conquer"),
        (
            Example(
                "fast-power",
                translatable("Fast power"),
                translatable("Each call halves the exponent, so a few calls are enough."),
            ),
            Example(
                "binary-search",
                translatable("Binary search"),
                translatable("Each call looks at the middle, and drops half of the range."),
            ),
            Example(
                "merge-sort",
                translatable("Merge sort"),
                translatable("The halves are sorted first, and merged on the way back."),
            ),
            Example(
                "quicksort",
                translatable("Quicksort"),
                translatable("The pivot goes to its final place before either side is sorted."),
            ),
        ),
    ),
    Idea(
        translatable("Lists and trees"),
        (
            Example(
                "reverse-list",
                translatable("Reverse a list"),
                translatable("The arrows turn round on the way back, from the last to the first."),
            ),
            Example(
                "tree-walk",
                translatable("Walk a tree"),
                translatable("A node is printed after its left side and before its right."),
            ),
            Example(
                "tree-height",
                translatable("Height of a tree"),
                translatable("Each node asks both sides, and adds one to the taller."),
            ),
        ),
    ),
    Idea(
        translatable("Search and backtrack"),
        (
            Example(
                "subsets",
                translatable("Subsets"),
                translatable("Each item is first taken, and then left out."),
            ),
            Example(
                "permutations",
                translatable("Permutations"),
                translatable("Each swap is undone before the next one is tried."),
            ),
            Example(
                "sudoku",
                translatable("Sudoku"),
                translatable("A digit that leads nowhere is rubbed out, and the next is tried."),
            ),
            Example(
                "islands",
                translatable("Count islands"),
                translatable("One call spreads over a whole island, so none is counted twice."),
            ),
        ),
    ),
)
