"""The kinds of question that need no words from a puzzle."""

from solvers.questions.next_step import NEXT_CELL
from solvers.questions.returns import RESUME_LINE, RETURN_TO, VALUE, VARIABLES

GENERAL_KINDS = (NEXT_CELL, RETURN_TO, RESUME_LINE, VALUE, VARIABLES)
