def echo(n):
    if n == 0:
        return
    print(n)
    echo(n - 1)
    print(n)


echo(2)
