MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 1920K - 256 + _slack
  SAVES : ORIGIN = 0x101e0000, LENGTH = 128K
  /* `setup` builds a game on the stack before it moves to static RAM, so the stack is no smaller. */
  STACK : ORIGIN = 0x20000000, LENGTH = 144K
  RAM   : ORIGIN = 0x20024000, LENGTH = 120K + _slack
}

SECTIONS {
  .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)); } > BOOT2
} INSERT BEFORE .vector_table;
