print(int(input()) / 2 * 1.005)
