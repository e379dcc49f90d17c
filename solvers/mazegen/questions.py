"""What a class can be asked about a builder's trace."""

from solvers.i18n import translatable
from solvers.questions.ending import all_return, ending_kind
from solvers.questions.kinds import GENERAL_KINDS

_WHY_IT_ENDS = translatable("Each cell opens only once, so every call comes to a base case.")

KINDS = (*GENERAL_KINDS, ending_kind(all_return(_WHY_IT_ENDS)))
