package com.example.warp;

/** Looks rows up in the tables that were generated while this class was compiled. */
public final class Main {
  private Main() {}

  /** Prints a few rows. */
  public static void main(String[] args) {
    for (int opcode : new int[] {0x40, 0x43, 0x46, 0xff}) {
      System.out.printf(
          "0x%02x: load %s, store %s%n",
          opcode, LoadsTable.findLoad(opcode), StoresTable.findStore(opcode));
    }
    System.out.println("m8n8k32.b: " + LoadsTable.findLoadOf("m8n8k32", "b"));
    AddressModesTable.rows().forEach(System.out::println);

    int quad = WarpRegisters.tuple(WarpReg.S4, 4);
    int high = WarpRegisters.subRegister(quad, WarpSubReg.sub2_sub3);
    System.out.println(WarpRegisters.asmName(quad) + " ends in " + WarpRegisters.asmName(high));
  }
}
