# cython: language_level=3, cdivision=True
# distutils: define_macros=CYTHON_USE_TYPE_SPECS=1
"""rp2040py's chip with the flash cache that it lacks. Every access passes here, so it is compiled.

The RP2040 reads its flash through a 16 kB two-way cache of 8-byte lines (datasheet, 2.6.3). A miss
is one quad read in continuous mode: 6 clocks of address, 2 of mode, 4 of waiting and 16 of data.
CircuitPython clocks the flash at a quarter of the processor's speed. The line of a set that was
used longer ago is taken to be the one that is replaced.

The macro above makes the class a heap type, as rp2040py's is. Otherwise freeing a chip crashes.
"""

cimport cython
from rp2040py.native._cortex_m0_core cimport CortexM0Core
from rp2040py.native._rp2040 cimport RP2040
from rp2040py.native._simulation_clock cimport SimulationClock

cdef enum:
    CYCLE_NANOS = 8
    MISS_CYCLES = (6 + 2 + 4 + 16) * 4
    LINE_BYTES = 8
    SETS = 1024
    CACHED_START = 0x10000000
    CACHED_END = 0x10800000  # Beyond any board's flash, and short of the rig's own traps.

# The hardware divider's registers. CircuitPython divides for every look-up of a name, and the
# library's divider, which is Python, would take half of the simulator's time.
cdef long long DIVIDER = 0xD0000060
cdef enum:
    DIVISOR = 4  # After the dividend.
    SIGNED = 8  # Added to either of those.
    QUOTIENT = 16
    REMAINDER = 20
    STATUS = 24
    READY = 1
    DIRTY = 2


@cython.final  # Otherwise each access would first look for a Python method that overrides it.
cdef class Processor(RP2040):
    cdef public bint stopped
    cdef public bint counts_misses
    cdef readonly unsigned long long misses
    cdef unsigned int _newer[SETS]
    cdef unsigned int _older[SETS]
    cdef unsigned int _dividend, _divisor, _quotient, _remainder
    cdef bint _dirty

    def run(self):
        """Run until a callback sets `stopped`."""
        cdef CortexM0Core core = self.core
        cdef SimulationClock clock = self.clock
        cdef unsigned long long misses
        cdef int cycles
        self.stopped = False
        while not self.stopped:
            if core.waiting:
                clock.tick(clock.nanos_to_next_alarm)
            else:
                misses = self.misses
                cycles = CortexM0Core.execute_instruction(core)
                cycles += (self.misses - misses) * MISS_CYCLES
                SimulationClock.tick(clock, cycles * CYCLE_NANOS)

    def flush_cache(self):
        for place in range(SETS):
            self._newer[place] = self._older[place] = 0

    cdef inline void _fetch(self, long long address) noexcept:
        cdef unsigned int line = <unsigned int> address // LINE_BYTES
        cdef unsigned int place = line % SETS
        if self.counts_misses and CACHED_START <= address < CACHED_END:
            if self._newer[place] != line:
                self.misses += self._older[place] != line
                self._older[place] = self._newer[place]
                self._newer[place] = line

    cpdef unsigned int read_uint32(self, long long address) except? 0:
        if DIVIDER <= address <= DIVIDER + STATUS:
            return self._read_divider(address - DIVIDER)
        self._fetch(address)
        return RP2040.read_uint32(self, address)

    cpdef unsigned int read_uint16(self, long long address):
        self._fetch(address)
        return RP2040.read_uint16(self, address)

    cpdef unsigned int read_uint8(self, long long address):
        self._fetch(address)
        return RP2040.read_uint8(self, address)

    cpdef write_uint32(self, long long address, long long value):
        if DIVIDER <= address < DIVIDER + STATUS:
            self._write_divider(address - DIVIDER, value)
        else:
            RP2040.write_uint32(self, address, value)

    # These two only pass through, to be final too.

    cpdef write_uint16(self, long long address, long long value):
        RP2040.write_uint16(self, address, value)

    cpdef write_uint8(self, long long address, long long value):
        RP2040.write_uint8(self, address, value)

    cdef unsigned int _read_divider(self, int offset) noexcept:
        if offset == STATUS:
            return READY | (DIRTY if self._dirty else 0)
        if offset == QUOTIENT:
            self._dirty = False
            return self._quotient
        if offset == REMAINDER:
            return self._remainder
        return self._divisor if offset & DIVISOR else self._dividend

    cdef void _write_divider(self, int offset, unsigned int value) noexcept:
        cdef long long dividend, divisor
        self._dirty = True
        if offset == QUOTIENT:
            self._quotient = value
        elif offset == REMAINDER:
            self._remainder = value
        else:
            if offset & DIVISOR:
                self._divisor = value
            else:
                self._dividend = value
            dividend, divisor = self._dividend, self._divisor
            if offset & SIGNED:
                dividend, divisor = <int> self._dividend, <int> self._divisor
            self._quotient = dividend // divisor if divisor else 1 if dividend < 0 else -1
            self._remainder = dividend % divisor if divisor else dividend
