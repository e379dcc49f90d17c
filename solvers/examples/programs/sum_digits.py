def sum_digits(n):
    if n < 10:
        return n
    last = n % 10
    return last + sum_digits(n // 10)


print(sum_digits(2735))
