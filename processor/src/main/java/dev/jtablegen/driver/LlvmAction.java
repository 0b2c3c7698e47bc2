package dev.jtablegen.driver;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import java.util.ArrayList;
import java.util.List;

/** An action that only llvm-tblgen has. The {@link Driver} hands it on, and never runs it. */
public final class LlvmAction implements Backend {
  private final String action;
  private final List<String> flags = new ArrayList<>();

  public LlvmAction(String action) {
    this.action = action;
  }

  /** Adds a flag for llvm-tblgen. */
  public void pass(String flag) {
    flags.add(flag);
  }

  List<String> flags() {
    return flags;
  }

  @Override
  public String action() {
    return action;
  }

  @Override
  public String summary() {
    return "Run llvm-tblgen";
  }

  @Override
  public void run(Job job) {
    throw new IllegalStateException("-" + action + " is for llvm-tblgen to perform");
  }
}
