def sum_digits(n):
    if n < 10:
        return 0
    last = n % 10
    return last + sum_digits(n // 10)


print(sum_digits(2735))
