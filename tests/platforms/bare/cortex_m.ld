/* Arm's MPS2 board with a Cortex-M3. QEMU starts it with zeroed RAM, so no code clears .bss. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 512K
}
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > flash
    .stack (NOLOAD) : { stack_bottom = .; . += 64K; stack_top = .; } > ram
    .bss (NOLOAD) : { *(.bss*) } > ram
}
