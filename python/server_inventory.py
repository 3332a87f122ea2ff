"""Server Inventory: go through the subnet's hosts, not the replies, and nothing needs sorting."""

import csv
import sys
from collections import Counter
from collections.abc import Iterable
from ipaddress import IPv4Network


def hosts(subnet: str) -> list[str]:
    """The addresses in numeric order, without the network and broadcast ones.

    >>> hosts("10.10.10.8/30")
    ['10.10.10.9', '10.10.10.10']
    """
    return [str(address) for address in IPv4Network(subnet).hosts()]


def chart(systems: Iterable[str]) -> list[str]:
    """A bar for each system: the most common first, and equals by name.

    >>> chart(["Vista", "XP", "Linux", "XP"])
    ['XP: ## 2', 'Linux: # 1', 'Vista: # 1']
    """
    counts = Counter(systems)
    ranked = sorted(counts, key=lambda system: (-counts[system], system))
    return [f"{system}: {'#' * counts[system]} {counts[system]}" for system in ranked]


def main() -> None:
    subnet = input().strip()
    replies = {address: (system, pack) for address, system, pack in csv.reader(sys.stdin)}

    systems = []
    print("IP,Status,OS,ServicePack")
    for host in hosts(subnet):
        if host in replies:
            system, pack = replies[host]
            systems.append(system)
            print(f"{host},up,{system},{pack or 'none'}")
        else:
            print(f"{host},unused,,")
    if systems:
        print()
        print("\n".join(chart(systems)))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
