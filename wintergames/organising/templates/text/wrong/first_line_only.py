# Mistake: it reads only the first line.
print(int(input()))
