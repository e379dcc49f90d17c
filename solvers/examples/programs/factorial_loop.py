def factorial_loop(n):
    product = 1
    for i in range(2, n + 1):
        product = product * i
    return product


print(factorial_loop(4))
