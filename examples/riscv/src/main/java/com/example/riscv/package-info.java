/**
 * RV64GC, as the unprivileged volume of the RISC-V manual specifies it. Start at {@link
 * com.example.riscv.RiscV}.
 */
@NullMarked
package com.example.riscv;

import org.jspecify.annotations.NullMarked;
