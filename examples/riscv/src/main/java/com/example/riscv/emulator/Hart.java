package com.example.riscv.emulator;

import com.example.riscv.RiscVInst;
import com.example.riscv.RiscVOpcodes;
import com.example.riscv.RiscVOperands.XReg64;
import com.example.riscv.RiscVVisitor;
import java.nio.ByteBuffer;

/**
 * The registers of one thread, and what RV64IM does to them. Compressed instructions need no code,
 * as the visitor calls the methods of those that they stand for. Java masks the count of a shift as
 * RISC-V does, and agrees with it on a division that overflows.
 */
final class Hart extends RiscVVisitor {
  private final long[] x = new long[32];
  private final ByteBuffer memory;
  private final Runnable systemCall;

  /** The address of the instruction that is running. */
  long pc;

  /** The address of the one to run after it. */
  long next;

  Hart(ByteBuffer memory, Runnable systemCall) {
    this.memory = memory;
    this.systemCall = systemCall;
  }

  long get(XReg64 register) {
    return x[register.encoding()];
  }

  void set(XReg64 register, long value) {
    x[register.encoding()] = value;
    x[0] = 0;
  }

  /** Keeps the low 32 bits of a value, with their sign extended. */
  private void setWord(XReg64 register, long value) {
    set(register, value << Integer.SIZE >> Integer.SIZE);
  }

  /** The index in memory of some bytes, which must all be there. */
  int index(long address, long size) {
    if (address < 0 || size < 0 || size > memory.capacity() - address) {
      throw new Trap(pc, "there is no memory at 0x" + Long.toHexString(address));
    }
    return (int) address;
  }

  @Override
  protected void before(RiscVInst inst, int size) {
    next = pc + size;
  }

  @Override
  protected void otherwise(RiscVInst inst) {
    throw new Trap(pc, RiscVOpcodes.name(inst.opcode()) + " is not emulated");
  }

  @Override
  public void lui(XReg64 rd, long imm) {
    set(rd, imm << 12);
  }

  @Override
  public void auipc(XReg64 rd, long imm) {
    set(rd, pc + (imm << 12));
  }

  @Override
  public void jal(XReg64 rd, long imm) {
    set(rd, next);
    next = pc + imm;
  }

  @Override
  public void jalr(XReg64 rd, long imm, XReg64 rs1) {
    long target = (get(rs1) + imm) & ~1L;
    set(rd, next);
    next = target;
  }

  @Override
  public void beq(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(get(rs1) == get(rs2), imm);
  }

  @Override
  public void bne(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(get(rs1) != get(rs2), imm);
  }

  @Override
  public void blt(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(get(rs1) < get(rs2), imm);
  }

  @Override
  public void bge(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(get(rs1) >= get(rs2), imm);
  }

  @Override
  public void bltu(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(Long.compareUnsigned(get(rs1), get(rs2)) < 0, imm);
  }

  @Override
  public void bgeu(XReg64 rs1, XReg64 rs2, long imm) {
    branchIf(Long.compareUnsigned(get(rs1), get(rs2)) >= 0, imm);
  }

  @Override
  public void lb(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, memory.get(index(get(rs1) + imm, 1)));
  }

  @Override
  public void lh(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, memory.getShort(index(get(rs1) + imm, 2)));
  }

  @Override
  public void lw(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, memory.getInt(index(get(rs1) + imm, 4)));
  }

  @Override
  public void ld(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, memory.getLong(index(get(rs1) + imm, 8)));
  }

  @Override
  public void lbu(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, Byte.toUnsignedLong(memory.get(index(get(rs1) + imm, 1))));
  }

  @Override
  public void lhu(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, Short.toUnsignedLong(memory.getShort(index(get(rs1) + imm, 2))));
  }

  @Override
  public void lwu(XReg64 rd, long imm, XReg64 rs1) {
    set(rd, Integer.toUnsignedLong(memory.getInt(index(get(rs1) + imm, 4))));
  }

  @Override
  public void sb(XReg64 rs2, long imm, XReg64 rs1) {
    memory.put(index(get(rs1) + imm, 1), (byte) get(rs2));
  }

  @Override
  public void sh(XReg64 rs2, long imm, XReg64 rs1) {
    memory.putShort(index(get(rs1) + imm, 2), (short) get(rs2));
  }

  @Override
  public void sw(XReg64 rs2, long imm, XReg64 rs1) {
    memory.putInt(index(get(rs1) + imm, 4), (int) get(rs2));
  }

  @Override
  public void sd(XReg64 rs2, long imm, XReg64 rs1) {
    memory.putLong(index(get(rs1) + imm, 8), get(rs2));
  }

  @Override
  public void add(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) + get(rs2));
  }

  @Override
  public void addi(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, get(rs1) + imm);
  }

  @Override
  public void sub(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) - get(rs2));
  }

  @Override
  public void slt(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) < get(rs2) ? 1 : 0);
  }

  @Override
  public void slti(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, get(rs1) < imm ? 1 : 0);
  }

  @Override
  public void sltu(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, Long.compareUnsigned(get(rs1), get(rs2)) < 0 ? 1 : 0);
  }

  @Override
  public void sltiu(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, Long.compareUnsigned(get(rs1), imm) < 0 ? 1 : 0);
  }

  @Override
  public void xor(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) ^ get(rs2));
  }

  @Override
  public void xori(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, get(rs1) ^ imm);
  }

  @Override
  public void or(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) | get(rs2));
  }

  @Override
  public void ori(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, get(rs1) | imm);
  }

  @Override
  public void and(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) & get(rs2));
  }

  @Override
  public void andi(XReg64 rd, XReg64 rs1, long imm) {
    set(rd, get(rs1) & imm);
  }

  @Override
  public void sll(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) << get(rs2));
  }

  @Override
  public void slli(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, get(rs1) << shamt);
  }

  @Override
  public void srl(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) >>> get(rs2));
  }

  @Override
  public void srli(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, get(rs1) >>> shamt);
  }

  @Override
  public void sra(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) >> get(rs2));
  }

  @Override
  public void srai(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, get(rs1) >> shamt);
  }

  @Override
  public void addw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    setWord(rd, get(rs1) + get(rs2));
  }

  @Override
  public void addiw(XReg64 rd, XReg64 rs1, long imm) {
    setWord(rd, get(rs1) + imm);
  }

  @Override
  public void subw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    setWord(rd, get(rs1) - get(rs2));
  }

  @Override
  public void sllw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, (long) (word(rs1) << word(rs2)));
  }

  @Override
  public void slliw(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, (long) (word(rs1) << shamt));
  }

  @Override
  public void srlw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs1) >>> word(rs2));
  }

  @Override
  public void srliw(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, word(rs1) >>> shamt);
  }

  @Override
  public void sraw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs1) >> word(rs2));
  }

  @Override
  public void sraiw(XReg64 rd, XReg64 rs1, long shamt) {
    set(rd, word(rs1) >> shamt);
  }

  @Override
  public void mul(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs1) * get(rs2));
  }

  @Override
  public void mulh(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, Math.multiplyHigh(get(rs1), get(rs2)));
  }

  @Override
  public void mulhsu(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, highOfSignedByUnsigned(get(rs1), get(rs2)));
  }

  @Override
  public void mulhu(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, highOfSignedByUnsigned(get(rs1), get(rs2)) + (get(rs1) < 0 ? get(rs2) : 0));
  }

  @Override
  public void div(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs2) == 0 ? -1 : get(rs1) / get(rs2));
  }

  @Override
  public void divu(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs2) == 0 ? -1 : Long.divideUnsigned(get(rs1), get(rs2)));
  }

  @Override
  public void rem(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs2) == 0 ? get(rs1) : get(rs1) % get(rs2));
  }

  @Override
  public void remu(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, get(rs2) == 0 ? get(rs1) : Long.remainderUnsigned(get(rs1), get(rs2)));
  }

  @Override
  public void mulw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    setWord(rd, get(rs1) * get(rs2));
  }

  @Override
  public void divw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs2) == 0 ? -1 : word(rs1) / word(rs2));
  }

  @Override
  public void divuw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs2) == 0 ? -1 : Integer.divideUnsigned(word(rs1), word(rs2)));
  }

  @Override
  public void remw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs2) == 0 ? word(rs1) : word(rs1) % word(rs2));
  }

  @Override
  public void remuw(XReg64 rd, XReg64 rs1, XReg64 rs2) {
    set(rd, word(rs2) == 0 ? word(rs1) : Integer.remainderUnsigned(word(rs1), word(rs2)));
  }

  @Override
  public void fence(long pred, long succ) {
    // One thread sees its own accesses in order.
  }

  @Override
  public void ecall() {
    systemCall.run();
  }

  private int word(XReg64 register) {
    return (int) get(register);
  }

  private void branchIf(boolean taken, long distance) {
    if (taken) {
      next = pc + distance;
    }
  }

  private static long highOfSignedByUnsigned(long signed, long unsigned) {
    return Math.multiplyHigh(signed, unsigned) + (unsigned < 0 ? signed : 0);
  }
}
