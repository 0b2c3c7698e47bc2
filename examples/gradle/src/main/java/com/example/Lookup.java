package com.example;

/** Uses the table that is generated from {@code Opcodes.td}. */
public final class Lookup {
  private Lookup() {}

  public static void main(String[] args) {
    System.out.println("0x64 is " + OpcodesTable.findOpcode(0x64).mnemonic());
  }
}
