"""Prime Time: the sieve of Eratosthenes.

Cross out each prime's multiples from its square on; a smaller prime has had the ones before.
"""

from itertools import compress
from math import isqrt


def primes_up_to(limit: int) -> list[int]:
    """
    >>> primes_up_to(11)
    [2, 3, 5, 7, 11]
    """
    is_prime = [False, False] + [True] * (limit - 1)
    for n in range(2, isqrt(limit) + 1):
        if is_prime[n]:
            is_prime[n * n :: n] = [False] * len(range(n * n, limit + 1, n))
    return list(compress(range(limit + 1), is_prime))


def main() -> None:
    primes = primes_up_to(int(input()))
    print("".join(f"{prime}\n" for prime in primes), end="")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
