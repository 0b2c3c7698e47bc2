package com.example.riscv.compiler;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.Simplifier;

/** The generated combiner, completed with the condition and the action that its rules name. */
final class Optimizer extends Simplifier<Inst, Value> {
  Optimizer(Function function) {
    super(function);
  }

  @Override
  protected boolean hasConstantInputs(Inst root) {
    return root.inputs().stream().allMatch(Value::isConstant);
  }

  @Override
  protected void fold(Inst root) {
    long number =
        Interpreter.arithmetic(root.opcode(), root.input(0).constant(), root.input(1).constant());
    replace(root.result(), constant(Function.WORD, number));
  }
}
