package dev.jtablegen.processor;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.util.ArrayList;
import java.util.List;

/**
 * Refuses a compilation that javac hid from the processor. It calls no more processors once every
 * annotation is claimed, as by Lombok, but it always starts a plugin. Every compilation loads this
 * class, so it loads no other until there is something to refuse.
 */
@AutoService(Plugin.class)
public final class SkippedProcessorCheck implements Plugin {
  @Override
  public String getName() {
    return "JTableGen";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    task.addTaskListener(new Listener(task));
  }

  /** The processor says that javac has started it. */
  static void standDown() {
    System.clearProperty(awaited());
  }

  /**
   * A system property, set only during a compilation's first round. A field will not do, as Gradle
   * loads the processor and the plugin with a class loader each.
   */
  private static String awaited() {
    return "dev.jtablegen.awaited." + System.identityHashCode(Thread.currentThread());
  }

  private static final class Listener implements TaskListener {
    private final JavacTask task;
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private boolean hasRounds;
    private boolean wasPassedOver;

    Listener(JavacTask task) {
      this.task = task;
    }

    @Override
    public void started(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING_ROUND && !hasRounds) {
        hasRounds = true;
        System.setProperty(awaited(), "");
      } else if (event.getKind() == TaskEvent.Kind.ANALYZE && wasPassedOver) {
        wasPassedOver = false;
        HiddenDescriptions.refuse(task, units, event.getCompilationUnit());
      }
    }

    @Override
    public void finished(TaskEvent event) {
      TaskEvent.Kind kind = event.getKind();
      if (kind == TaskEvent.Kind.PARSE && !hasRounds) {
        units.add(event.getCompilationUnit());
      } else if (kind == TaskEvent.Kind.ANNOTATION_PROCESSING_ROUND) {
        // Only the first round counts: a later one, as Lombok asks for, lacks the edited classes.
        wasPassedOver |= System.clearProperty(awaited()) != null;
      }
    }
  }
}
