def palindrome(word, lo, hi):
    if lo >= hi:
        return True
    if word[lo] != word[hi]:
        return False
    return palindrome(word, lo + 1, hi - 1)


if palindrome("racecar", 0, 6):
    print("yes")
else:
    print("no")
