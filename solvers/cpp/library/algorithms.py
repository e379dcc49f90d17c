"""<algorithm> and <numeric>."""
