"""Prime Time: the sieve of Eratosthenes.

Cross out each prime's multiples from its square on; a smaller prime has had the ones before.
"""

from itertools import compress
from math import isqrt

from common.errors import run
from common.typed import read_number


def primes_up_to(limit: int) -> list[int]:
    is_prime = [False, False] + [True] * (limit - 1)
    for n in range(2, isqrt(limit) + 1):
        if is_prime[n]:
            is_prime[n * n :: n] = [False] * len(range(n * n, limit + 1, n))
    return list(compress(range(limit + 1), is_prime))


def main() -> None:
    primes = primes_up_to(read_number(1, 1_000_000))
    print("".join(f"{prime}\n" for prime in primes), end="")


if __name__ == "__main__":
    run(main)
