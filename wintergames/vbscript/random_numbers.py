"""VBScript's Rnd and Randomize."""

import os
import struct

from .values import Function, Single, Value, number


class Random:
    """Windows's generator: 24 bits of state, and the same start in every run."""

    STATES = 2**24

    def __init__(self) -> None:
        self._state = 0x50000

    def names(self) -> dict[str, Function]:
        return {"Rnd": self._rnd, "Randomize": self._randomize}

    def _rnd(self, argument: Value = 1) -> Value:
        argument = number(argument)
        if argument < 0:
            [bits] = struct.unpack("<I", struct.pack("<f", argument))
            self._state = bits + (bits >> 24)
        if argument != 0:
            self._state = (self._state * 0x43FD43FD + 0xC39EC3) % self.STATES
        return Single(self._state / self.STATES)

    def _randomize(self, seed: Value = None) -> None:
        if seed is None:  # Windows reads the clock, which two warm runs could share.
            self._state = int.from_bytes(os.urandom(3))
            return
        # Windows uses only the seed's high words. The low ones keep close values of Timer apart.
        a, b, c, d = struct.unpack("<4H", struct.pack("<d", number(seed)))
        self._state = (a ^ b ^ c ^ d) << 8 | (self._state ^ b) & 0xFF
