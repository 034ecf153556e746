/** One call of your code, under the limits, with what came of it. */
class Run {
  static volatile Run current;
  static BiConsumer<Integer, Integer> onGuess = (guess, reply) -> {};

  /** As LeetCode prints it. */
  String returned;
  Fault fault;
  /** The arguments of guess(). */
  final List<Integer> calls = new ArrayList<>();

  private final Number secret;
  private final ThreadGroup group;
  private final StringBuilder output = new StringBuilder();
  private final CountDownLatch ended = new CountDownLatch(1);
  private int characters, lines;

  /** Returns when the code does, or when it has to be given up. Its thread may then still be running. */
  Run(Callable<Object> code, Number secret, double seconds) throws InterruptedException {
    this.secret = secret;
    group = new ThreadGroup("your code") {
      public void uncaughtException(Thread thread, Throwable thrown) { end(null, Fault.of(thrown)); }
    };
    current = this;
    var thread = new Thread(group, () -> {
      try {
        String result = Values.show(code.call());
        // Contest programs often leave the work to a thread with a larger stack.
        while (Job.NAMES.contains("main") && group.activeCount() > 1) Thread.sleep(5);
        end(result, null);
      } catch (Throwable thrown) {
        end(null, Fault.of(thrown));
      }
    }, "your code", Job.STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    if (!ended.await((long) (seconds * 1000), TimeUnit.MILLISECONDS)) {
      end(null, Fault.at(thread.getStackTrace(), "time", null, null));
    }
  }

  /** Only the first ending counts, so a `catch` in your code cannot hide a limit. */
  synchronized void end(String returned, Fault fault) {
    if (isOver()) return;
    this.returned = returned;
    this.fault = fault;
    ended.countDown();
  }

  boolean isOver() {
    return ended.getCount() == 0;
  }

  /** Ends the run from inside it. The caller throws the result. */
  Fault stop(String kind) {
    var stopped = Fault.at(Thread.currentThread().getStackTrace(), kind, null, null);
    end(null, stopped);
    return stopped;
  }

  synchronized int guess(int x) {
    if (secret == null) throw new IllegalStateException("guess() belongs to problem 374");
    if (calls.size() >= Job.MOST_CALLS || isOver()) throw stop("calls");
    calls.add(x);
    int reply = Long.compare(secret.longValue(), x);
    onGuess.accept(x, reply);
    return reply;
  }

  synchronized void print(String text) {
    output.append(text, 0, Math.max(0, Math.min(text.length(), Job.CHARACTERS_SHOWN - characters)));
    characters += text.length();
    if (text.contains("\n")) lines++;
    if (characters > Job.MOST_CHARACTERS || lines > Job.MOST_LINES) throw stop("output");
  }

  synchronized String output() {
    return output.toString().replace("\r\n", "\n") + (characters > Job.CHARACTERS_SHOWN ? "…" : "");
  }

  /** Ends the run if one of its threads waits in System.exit, and says whether one does. */
  private boolean noteExit() {
    for (var entry : Thread.getAllStackTraces().entrySet()) {
      var stack = entry.getValue();
      if (entry.getKey().getThreadGroup() != group) continue;
      if (Stream.of(stack).noneMatch(frame -> frame.getMethodName().equals("exit"))) continue;
      var exit = Fault.at(stack, "exception", null, "System.exit()");
      if (exit.line == null) continue;
      end(null, Job.NAMES.contains("main") ? null : exit);
      return true;
    }
    return false;
  }

  /** Takes over standard output, and System.exit, which would otherwise end this file without a word. */
  static void capture() {
    var sink = new PrintStream(new OutputStream() {
      public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }
      public void write(byte[] bytes, int at, int length) { current.print(new String(bytes, at, length, UTF_8)); }
    }, true, UTF_8) {
      // Contest programs often end with out.close(), and the next test must still be heard.
      public void close() { flush(); }
    };
    Terminal.keep(System.out);
    System.setOut(sink);
    // What a whole program prints there is no part of its answer.
    System.setErr(Job.NAMES.contains("main") ? new PrintStream(OutputStream.nullOutputStream()) : sink);
    Thread main = Thread.currentThread();
    main.setUncaughtExceptionHandler((thread, thrown) -> Terminal.fail(thrown));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      // The main thread halts once it has printed the link. Until then, each later test may exit too.
      if (current != null && current.noteExit()) for (; main.isAlive(); LockSupport.parkNanos(2_000_000)) current.noteExit();
    }));
  }
}
